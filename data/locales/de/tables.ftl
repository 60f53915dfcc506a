### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

unreadable-open-document = Das ist eine OpenDocument-Datei (.ods), die sich hier nicht lesen lässt. Speichere sie als .xlsx oder .csv. Exportiere in Moodle als **Excel-Datei** oder **Textdatei**.
