"""Files that are not plain text: unpack gzip and workbooks, and name the rest."""
