### Simplified Chinese. Written by a language model, and not reviewed.

unreadable-open-document = 这是 OpenDocument 文件（.ods），这里无法读取。请保存为 .xlsx 或 .csv。在 Moodle 中，请导出为 **Excel 电子表格**或**纯文本文件**。
