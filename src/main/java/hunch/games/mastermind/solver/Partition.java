package hunch.games.mastermind.solver;

/**
 * The parts into which a guess splits a subset, largest first and without the winning part. The codes of a part are
 * collected only on demand, because the search drops most guesses after a look at one or two parts.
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
            // Write every member, but advance only on a match: that is quicker than an unpredictable branch.
            members[found] = set.members[i];
            found += answerOfMember[i] == answer ? 1 : 0;
        }
        return new Subset(members);
    }
}
