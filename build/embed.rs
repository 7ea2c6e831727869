//! Compresses the assets with Brotli and gzip, and writes `assets.rs`, the table of all three forms
//! that the server includes.

use std::{
    fs,
    io::{self, Write as _},
    path::{Path, PathBuf},
};

use brotli::enc::BrotliEncoderParams;
use sha2::{Digest, Sha256};

/// `hash` has been given the files that are part of a release without being assets.
pub fn embed(assets: &[PathBuf], out: &Path, mut hash: Sha256, release: bool) -> io::Result<()> {
    let mut table = String::new();
    for path in assets {
        let (name, plain) = (path.file_name().unwrap_or_default().to_string_lossy(), fs::read(path)?);
        hash.update(&plain);
        let mut gzip =
            flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::new(if release { 9 } else { 0 }));
        gzip.write_all(&plain)?;
        let (quality, mut brotli) = (if release { 11 } else { 0 }, Vec::new());
        let params = BrotliEncoderParams { quality, lgwin: 22, size_hint: plain.len(), ..Default::default() };
        brotli::BrotliCompress(&mut &plain[..], &mut brotli, &params)?;
        let (gz, br) = (out.join(format!("{name}.gz")), out.join(format!("{name}.br")));
        fs::write(&gz, gzip.finish()?)?;
        fs::write(&br, brotli)?;
        table += &format!(
            "Asset {{ name: {name:?}, plain: include_bytes!({path:?}), gzip: include_bytes!({gz:?}), \
             brotli: include_bytes!({br:?}) }},\n"
        );
    }
    let hash: String = hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    let source =
        format!("pub const PREFIX: &str = \"/assets/{hash}\";\nstatic ASSETS: &[Asset] = &[\n{table}];\n");
    fs::write(out.join("assets.rs"), source)
}
