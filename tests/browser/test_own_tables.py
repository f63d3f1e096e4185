"""The readers of vectors files, in the browser's trimmed Python."""

import io
import lzma

import numpy as np
from playwright.sync_api import expect
from support.reader import explore

CSV = b',0,1,2\nowl,1,0,0\n"fox, red",0.6,0.8,0\nelk,0,0.6,0.8\n'
READ = {
    "pandas.csv": CSV,
    "excel.csv": b"\xef\xbb\xbfword;a;b;c\r\nowl;1;0;0\r\nfox, red;0,8;0,6;0\r\n",
    "r.txt": b'"V1" "V2"\n"owl" 1 0\n"fox, red" 0.28 0.96\n"a" -1 0\n"b" 0 -1\n',
}


def drop(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.set_input_files("input[type=file]", file)


def test_tables_are_read_and_other_kinds_named(page):
    notes = page.locator(".notes")
    for name, count, cosine in zip(READ, (3, 2, 4), ("0.600", "0.800", "0.280"), strict=True):
        drop(page, name, READ[name])
        expect(notes).to_contain_text(f"Using {count} words")
        best = explore(page, "? owl").locator(".matches li").first
        expect(best).to_contain_text("fox, red")
        expect(best).to_contain_text(cosine)
    array = io.BytesIO()
    np.save(array, np.eye(2))
    for name, data, message in [
        ("v.npy", array.getvalue(), "NumPy file"),
        ("v.xz", lzma.compress(CSV), "xz file"),
        ("v.pkl", b"\x80\x04.", "pickle file"),
        ("v.parquet", b"PAR1\x15\x04", "Parquet"),
        ("bare.tsv", b"0.5\t0.1\n0.2\t0.3\n", "numbers but no words"),
        ("gap.csv", CSV.replace(b"0.6,0.8,0", b"0.6,,0"), "is empty"),
    ]:
        drop(page, name, data)
        expect(notes).to_contain_text(message)
