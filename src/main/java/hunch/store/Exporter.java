package hunch.store;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.core.Result;
import hunch.core.Round;
import hunch.core.Transfer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Writes everything as one JSON object, a round a line, leaving out what an import would refuse. For one use. */
final class Exporter {
    private final StoreParts store;
    private int rounds;
    private int saves;
    private int skipped;

    Exporter(StoreParts store) {
        this.store = store;
    }

    Result<Transfer> writeTo(Path file, boolean overwrite) {
        try (FileBatch batch = store.folder().batch()) {
            if (store.folder().owns(file)) {
                return Result.reject("store.export.own-file", file.toString());
            }
            if (overwrite || !Disk.hasFile(file)) {
                batch.addLarge(file, this::write);
            }
            // Asked again, since a long export leaves time for the name to be taken.
            if (!overwrite && Disk.hasFile(file)) {
                return Result.reject("store.export.exists", file.toString());
            }
            batch.commitForGood();
            return Result.accept(new Transfer(rounds, saves, skipped));
        } catch (IOException e) {
            return Result.reject("store.export.failed", file.toString(), Notices.cause(e));
        }
    }

    Result<Transfer> writeTo(OutputStream out) {
        try {
            write(out);
            return Result.accept(new Transfer(rounds, saves, skipped));
        } catch (IOException e) {
            return Result.reject("store.export.cut-short", Notices.cause(e));
        }
    }

    private void write(OutputStream out) throws IOException {
        try (JsonGenerator json = Json.mapper().createGenerator(out)) {
            json.setPrettyPrinter(Json.layout("").withArrayIndenter(new DefaultIndenter("", "\n")));
            json.writeStartObject();
            json.writeStringField("format", ExportReader.FORMAT);
            json.writeNumberField("version", Json.VERSION);
            writeField(json, "settings", store.settings().file.read().json());
            writeField(json, "scores", store.results().scores().json());
            // Saves first: a round that another copy finishes meanwhile is then in both lists, not in neither.
            json.writeArrayFieldStart("saves");
            for (JsonFile<Round> file : store.saves().filesLatestFirst()) {
                writeSave(json, file.read());
            }
            json.writeEndArray();
            json.writeArrayFieldStart("history");
            int unusable = store.log().readInto(new RoundIndex(store.catalog()), entry -> writeRound(json, entry));
            skipped += unusable;
            json.writeEndArray();
            writeField(json, "state", Json.overlay(store.state().file.read().json(), store.wholeState()));
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    private static void writeField(JsonGenerator json, String name, ObjectNode value) throws IOException {
        json.writeFieldName(name);
        json.writeRawValue(Json.compact(value));
    }

    private void writeSave(JsonGenerator json, ReadResult<Round> save) throws IOException {
        String text = Json.compact(save.json());
        if (save.value().isEmpty() || saves == ExportReader.MAX_SAVES || text.length() > RoundJson.MAX_BYTES) {
            skipped++;
        } else if (!store.results().index().hasEnded(save.value().get())) {
            json.writeRawValue(text);
            saves++;
        }
    }

    private void writeRound(JsonGenerator json, HistoryLog.Entry entry) throws IOException {
        try (JsonParser line = entry.line().get()) {
            RoundJson.verify(entry.round(), store.catalog());
            line.nextToken();
            json.writeRawValue(new String(Json.copyValue(line, RoundJson.MAX_BYTES), StandardCharsets.US_ASCII));
            rounds++;
        } catch (BadDataException e) {
            skipped++;
        }
    }
}
