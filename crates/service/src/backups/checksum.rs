//! Writes and checks a backup's checksum, which is a CRC-32 of all the bytes of the SQLite file.
//!
//! It is stored in the two header fields that SQLite leaves to applications, so that a backup is still one
//! ordinary database. Both are zero in a live site, and in a backup of an older release.

use std::{
    fs::{File, OpenOptions},
    io::{self, BufRead, BufReader, Read, Seek, Write},
    ops::Range,
    path::{Path, PathBuf},
};

const HEADER_BYTES: usize = 100;
/// `PRAGMA user_version`
const SUM: Range<usize> = 60..64;
/// `PRAGMA application_id`
const MARK: Range<usize> = 68..72;
const OUR_MARK: &[u8; 4] = b"MINE";

type Header = [u8; HEADER_BYTES];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Checksum {
    Absent,
    Right,
    Wrong,
}

/// The header as it should be, given the rest of the file.
fn with_checksum(mut header: Header, rest: &File) -> io::Result<Header> {
    header[MARK].copy_from_slice(OUR_MARK);
    header[SUM].fill(0);
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&header);
    let mut rest = BufReader::with_capacity(1 << 20, rest);
    while let bytes @ [_, ..] = rest.fill_buf()? {
        let length = bytes.len();
        hasher.update(bytes);
        rest.consume(length);
    }
    header[SUM].copy_from_slice(&hasher.finalize().to_be_bytes());
    Ok(header)
}

fn write_now(file: PathBuf) -> io::Result<()> {
    let mut file = OpenOptions::new().read(true).write(true).open(file)?;
    let mut header = [0; HEADER_BYTES];
    file.read_exact(&mut header)?;
    let header = with_checksum(header, &file)?;
    file.rewind()?;
    file.write_all(&header)?;
    file.sync_all()
}

fn compare_now(file: PathBuf) -> io::Result<Checksum> {
    let mut file = File::open(file)?;
    let mut header = [0; HEADER_BYTES];
    match file.read_exact(&mut header) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(Checksum::Absent),
        other => other?,
    }
    let is_blank = header[SUM] == [0; 4] && header[MARK] == [0; 4];
    Ok(if is_blank || !header.starts_with(b"SQLite format 3\0") {
        Checksum::Absent
    } else if with_checksum(header, &file)? == header {
        Checksum::Right
    } else {
        Checksum::Wrong
    })
}

/// No connection may have the file open.
pub async fn write(file: &Path) -> io::Result<()> {
    let file = file.to_owned();
    tokio::task::spawn_blocking(|| write_now(file)).await?
}

pub async fn compare(file: &Path) -> io::Result<Checksum> {
    let file = file.to_owned();
    tokio::task::spawn_blocking(|| compare_now(file)).await?
}

/// For a backup that becomes a live site, whose first change would make the sum wrong.
pub async fn remove(connection: &mut sqlx::AnyConnection) -> sqlx::Result<()> {
    let mark: i64 = sqlx::query_scalar("PRAGMA application_id").fetch_one(&mut *connection).await?;
    if mark == i64::from(u32::from_be_bytes(*OUR_MARK)) {
        let clear = sqlx::raw_sql("BEGIN; PRAGMA application_id = 0; PRAGMA user_version = 0; COMMIT");
        clear.execute(connection).await?;
    }
    Ok(())
}
