refused-roster-empty = There are no names in this list. Put one name on each line.
refused-roster-unreadable = This file cannot be read as a class list. Save it as XLSX, CSV or plain text, with no password, or paste the names.
refused-roster-too-large = This file is too large: a class list can be at most { $kilobytes } KB. Copy the names alone into a new file.
refused-roster-too-large-unpacked = This workbook is too large: it unpacks to more than { $megabytes } MB. Copy the names alone into a new file.
refused-roster-too-many = This list has too many names: a class can have at most { $most }.
refused-roster-too-many-rows = This list has too many rows: more than { $most }. Copy one class’s names into a new file.
refused-roster-no-such-column = That column has no names in it. Pick another.
refused-roster-not-a-name = “{ $start }…” is too long to be a name. Put one name on each line.
