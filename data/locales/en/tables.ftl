# Kinds of file that no import reads. The bold words are Moodle’s own.

unreadable-open-document = That is an OpenDocument file (.ods), which cannot be read here. Save it as .xlsx or .csv. In Moodle, export as **Excel spreadsheet** or **Plain text file**.
