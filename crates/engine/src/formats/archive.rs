//! Zip archives: workbooks, and HoDoKu's saves.

use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read};

use zip::ZipArchive;

use super::{Fault, FileRecords, ReadError, other_kinds, workbook, xml};

/// The most that an archive may take, packed or unpacked.
const MAX_BYTES: usize = 32 << 20;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn is_zip(head: &[u8]) -> bool {
    head.starts_with(b"PK\x03\x04")
}

pub fn records(input: impl Read) -> Result<FileRecords<'static>, ReadError> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(Fault::over_bytes("this archive", MAX_BYTES).into());
    }
    let mut archive = ZipArchive::new(Cursor::new(&bytes[..])).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    if let Some(index) = archive.index_for_name("SudokuData") {
        let save = BufReader::new(archive.by_index(index).map_err(damaged)?);
        // A save holds one puzzle, which is read before the archive goes.
        let only = xml::records(save)?.next();
        Ok(Box::new(only.into_iter()))
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        // The workbook library makes its own list of the entries, which may be long.
        drop(archive);
        workbook::xlsx_records(&bytes)
    } else if let Some(index) = archive.index_for_name("content.xml") {
        let content = BufReader::new(archive.by_index(index).map_err(damaged)?);
        workbook::ods_records(content, bytes.len())
    } else {
        Err(other_kinds::zipped(|name| archive.index_for_name(name).is_some()).into())
    }
}

fn damaged(cause: impl Display) -> Fault {
    Fault::Malformed(format!("this zip archive cannot be unpacked: {cause}"))
}

/// The sizes that an archive declares settle it at once if they are too large. They may lie, so
/// everything is then unpacked to nowhere, and no later reader needs a limit of its own.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), Fault> {
    let too_large = || Fault::over_bytes("this archive, unpacked,", MAX_BYTES);
    if archive.decompressed_size().is_some_and(|size| size > MAX_BYTES as u128) {
        return Err(too_large());
    }
    let mut left = MAX_BYTES as u64;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        // Entries may overlap, so reading one costs something even if it unpacks to nothing.
        let packed = file.compressed_size();
        let unpacked = io::copy(&mut file.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(unpacked.max(packed)).ok_or_else(too_large)?;
    }
    Ok(())
}
