//! Compresses the assets with Brotli and gzip, and writes `assets.rs`, the table of all three forms
//! that the server includes.

use std::{
    fs,
    io::{self, Write as _},
    path::{Path, PathBuf},
};

use brotli::enc::BrotliEncoderParams;
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

pub fn embed(assets: &[PathBuf], out: &Path, release: bool) -> io::Result<()> {
    let mut table = String::new();
    let mut hash = Sha256::new();
    for path in assets {
        let (name, plain) = (path.file_name().unwrap_or_default().to_string_lossy(), fs::read(path)?);
        hash.update(&plain);
        // A debug build is served on loopback, and has no time for this.
        let (gzip, brotli) = if release { (gzip(&plain)?, brotli(&plain)?) } else { Default::default() };
        let (gz, br) = (out.join(format!("{name}.gz")), out.join(format!("{name}.br")));
        fs::write(&gz, gzip)?;
        fs::write(&br, brotli)?;
        table += &format!(
            "Asset {{ name: {name:?}, plain: include_bytes!({path:?}), gzip: include_bytes!({gz:?}), \
             brotli: include_bytes!({br:?}) }},\n"
        );
    }
    let hash: String = hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    let source = format!("const HASH: &str = \"{hash}\";\nstatic EMBEDDED: &[Asset] = &[\n{table}];\n");
    fs::write(out.join("assets.rs"), source)
}

fn gzip(plain: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(plain)?;
    encoder.finish()
}

fn brotli(plain: &[u8]) -> io::Result<Vec<u8>> {
    let params = BrotliEncoderParams { quality: 11, lgwin: 22, size_hint: plain.len(), ..Default::default() };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut &plain[..], &mut packed, &params)?;
    Ok(packed)
}
