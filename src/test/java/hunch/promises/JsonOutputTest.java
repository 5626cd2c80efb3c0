package hunch.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hunch.InAWorld;
import hunch.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares each command's JSON with what a release printed for the same folder. New fields are allowed. */
class JsonOutputTest extends InAWorld {
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final Path RELEASED = Path.of("src/test/resources/promises/json");
    private static final Path HOME = Path.of("src/test/resources/samples/v1-played/home");

    /** Prose, proof steps, habits and a worksheet's choice of puzzles may improve, so only their shape is promised. */
    private static final Set<String> SHAPE_ONLY =
            Set.of("why", "hope", "solution", "steps", "habit", "habits", "puzzles");

    static List<Path> releasedOutputs() throws IOException {
        try (Stream<Path> files = Files.list(RELEASED)) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("releasedOutputs")
    void everyReleasedFieldKeepsItsValue(Path file) throws IOException {
        FileUtils.copyDirectory(
                HOME.toFile(), world.folder().toFile(), path -> !path.getName().equals("costs.json"));
        JsonNode released = MAPPER.readTree(file.toFile());
        String command = released.get("command").asText();
        boolean random = command.startsWith("challenge") && !command.contains("--seed");

        World.Run run = world.run(command);

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(differences("", released.get("output"), MAPPER.readTree(run.out()), random))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"a":1}                 | {"a":1,"b":2}             | 0
            {"a":1}                 | {"a":2}                   | 1
            {"a":null}              | {}                        | 1
            {"a":[1,2]}             | {"a":[1,2,3]}             | 1
            {"why":"old"}           | {"why":"new"}             | 0
            {"why":"old"}           | {"why":["new"]}           | 1
            {"habit":"old"}         | {"habit":null}            | 0
            {"steps":[{"rows":[1]}]} | {"steps":[{"rows":[2,3]},{"rows":[]}]} | 0
            {"steps":[{"rows":[1]}]} | {"steps":[{"row":1}]}    | 1
            """)
    void theComparisonAllowsOnlyWhatIsNotPromised(String released, String now, int differences) throws IOException {
        assertThat(differences("", MAPPER.readTree(released), MAPPER.readTree(now), false))
                .hasSize(differences);
    }

    /** The paths at which the output breaks the promise. */
    private static List<String> differences(String path, JsonNode released, JsonNode now, boolean shapeOnly) {
        List<String> found = new ArrayList<>();
        if (released.isObject() && now.isObject()) {
            released.properties()
                    .forEach(field -> found.addAll(differences(
                            path + "/" + field.getKey(),
                            field.getValue(),
                            now.path(field.getKey()),
                            shapeOnly || SHAPE_ONLY.contains(field.getKey()))));
        } else if (released.isArray() && now.isArray() && shapeOnly) {
            now.valueStream()
                    .filter(item -> !released.isEmpty()
                            && released.valueStream()
                                    .noneMatch(old ->
                                            differences(path, old, item, true).isEmpty()))
                    .forEach(item -> found.add(path + " has " + item));
        } else if (released.isArray() && now.isArray() && released.size() == now.size()) {
            for (int index = 0; index < now.size(); index++) {
                found.addAll(differences(path + "/" + index, released.get(index), now.get(index), false));
            }
        } else if (shapeOnly ? !sameType(path, released, now) : !released.equals(now)) {
            found.add(path + " was " + released + " and is " + now);
        }
        return found;
    }

    private static boolean sameType(String path, JsonNode released, JsonNode now) {
        return path.endsWith("/habit") ? now.isNull() || now.isTextual() : released.getNodeType() == now.getNodeType();
    }
}
