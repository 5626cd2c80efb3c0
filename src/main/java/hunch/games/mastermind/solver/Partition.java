package hunch.games.mastermind.solver;

/**
 * The parts that a guess makes of a subset, largest first and without the winning one. The codes of a part are only
 * gathered when it is asked for, because the search drops most guesses after a look at one or two parts.
 */
final class Partition {
    private final Subset set;
    private final byte[] answerOfMember;
    private final int[] sizeByAnswer;
    private final int[] answerOfPart;
    private int parts;

    Partition(Subset set, byte[] answerOfMember, int pegs) {
        this.set = set;
        this.answerOfMember = answerOfMember;
        this.sizeByAnswer = Answers.sizes(answerOfMember, pegs);
        this.answerOfPart = new int[Answers.winning(pegs)];
        for (int answer = 0; answer < answerOfPart.length; answer++) {
            if (sizeByAnswer[answer] > 0) {
                insertBySize(answer);
            }
        }
    }

    private void insertBySize(int answer) {
        int part = parts++;
        for (; part > 0 && size(part - 1) < sizeByAnswer[answer]; part--) {
            answerOfPart[part] = answerOfPart[part - 1];
        }
        answerOfPart[part] = answer;
    }

    int parts() {
        return parts;
    }

    int size(int part) {
        return sizeByAnswer[answerOfPart[part]];
    }

    Subset subset(int part) {
        int answer = answerOfPart[part];
        int[] members = new int[size(part)];
        for (int i = 0, found = 0; found < members.length; i++) {
            // Writing every member and keeping only some is quicker than a branch that the processor cannot predict.
            members[found] = set.members[i];
            found += answerOfMember[i] == answer ? 1 : 0;
        }
        return new Subset(members);
    }
}
