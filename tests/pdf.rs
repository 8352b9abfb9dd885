//! PDFs, as the commands take them.
#![cfg(feature = "vision")]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

fn run(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-lens"));
    command.current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

fn read(folder: &Path, file: &str) -> Vec<Value> {
    let out = String::from_utf8(run(folder, &format!("read {file} --json")).stdout).unwrap();
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_worksheet_reads_back_in_order_and_without_its_answers() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    for (kind, count) in [("--difficulty easy", 3), ("--variant killer", 1)] {
        let made = run(folder, &format!("generate {kind} -n {count} --seed 1"));
        fs::write(folder.join("made.txt"), made.stdout).unwrap();
        assert!(run(folder, "worksheet made.txt --per-page 4 -o w.pdf").status.success());
        let [made, printed] = ["made.txt", "w.pdf"].map(|file| read(folder, file));
        assert_eq!((made.len(), printed.len()), (count, count));
        for (made, printed) in made.iter().zip(&printed) {
            for field in ["givens", "filled", "rules", "unsure"] {
                assert_eq!(printed[field], made[field], "{field} with {kind}");
            }
            assert!(printed["title"].as_str().unwrap().starts_with("Page 1"));
        }
    }
}

#[test]
fn exercises_read_back_once_with_their_candidates() {
    let scratch = tempfile::tempdir().unwrap();
    let ran = run(scratch.path(), "worksheet --technique jagged-triple -n 1 --seed 1 -o w.pdf");
    assert!(ran.status.success());
    assert_eq!(read(scratch.path(), "w.pdf").len(), 1);
    let found = run(scratch.path(), "scan w.pdf --only jagged-triple --json").stdout;
    assert!(String::from_utf8(found).unwrap().contains("jagged-triple"));
}

/// A PDF whose pages all have one stream of contents.
fn pdf(pages: usize, filter: &str, contents: &[u8], trailer: &str) -> Vec<u8> {
    let kids = String::from_iter((0..pages).map(|page| format!("{} 0 R ", 4 + page)));
    let stream = format!("<</Length {}{filter}>>\nstream\n", contents.len());
    let page = b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Contents 3 0 R>>";
    let mut objects = vec![
        b"<</Type/Catalog/Pages 2 0 R>>".to_vec(),
        format!("<</Type/Pages/Count {pages}/Kids[{kids}]>>").into_bytes(),
        [stream.as_bytes(), contents, b"\nendstream"].concat(),
    ];
    objects.resize(3 + pages, page.to_vec());
    let size = objects.len() + 1;
    let mut file = b"%PDF-1.4\n".to_vec();
    let mut index = format!("xref\n0 {size}\n0000000000 65535 f \n");
    for (object, number) in objects.into_iter().zip(1..) {
        index += &format!("{:010} 00000 n \n", file.len());
        file.extend([format!("{number} 0 obj\n").as_bytes(), &object, b"\nendobj\n"].concat());
    }
    let start = file.len();
    let end = format!(
        "{index}trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{start}\n%%EOF\n"
    );
    [file, end.into_bytes()].concat()
}

#[test]
fn a_pdf_that_cannot_be_read_says_why() {
    let key = "1234567890abcdef".repeat(4);
    let lock = format!("/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{key}>/U<{key}>>>");
    // Each two of these bytes stand for a run of 128, so they come to 1 GiB.
    let runs = miniz_oxide::deflate::compress_to_vec_zlib(&vec![129; 16 << 20], 1);
    let bomb = pdf(1, "/Filter[/FlateDecode/RunLengthDecode]", &runs, "");
    let scratch = tempfile::tempdir().unwrap();
    for (file, cause) in [
        (b"%PDF-1.4\n1 0 obj\n%%EOF".to_vec(), "damaged or cut short"),
        (pdf(1, "", b"", "")[..250].to_vec(), "damaged or cut short"),
        (pdf(1, "", b"", &lock), "locked with a password"),
        (pdf(501, "", b"", ""), "500 pages"),
        (bomb, "page 1: drawing this PDF is over the limit"),
        (pdf(1, "", b"0 0 m 200 200 l S", ""), "no Sudoku was found"),
    ] {
        fs::write(scratch.path().join("a.pdf"), file).unwrap();
        let ran = run(scratch.path(), "read a.pdf");
        let said = String::from_utf8(ran.stderr).unwrap();
        assert!(ran.status.code() == Some(1) && said.contains(cause), "{cause}: {said}");
    }
}
