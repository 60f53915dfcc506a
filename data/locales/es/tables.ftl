### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

unreadable-open-document = Ese archivo es de OpenDocument (.ods) y aquí no se puede leer. Guárdalo como .xlsx o .csv. En Moodle, exporta como **Hoja de cálculo Excel** o **Archivo en texto plano**.
