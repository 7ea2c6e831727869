//! Passwords: what is allowed, and hashing and checking them with Argon2id.

use argon2::{
    Algorithm, Argon2, Block, Params, Version,
    password_hash::{
        self,
        phc::{Output, PasswordHash, Salt},
    },
};
use minesweeper_protocol::accounts::PASSWORD_LENGTH;
use minesweeper_text::text;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result};

pub fn check_password(password: &str) -> Result<()> {
    if PASSWORD_LENGTH.contains(&password.chars().count()) {
        return Ok(());
    }
    let (least, most) = PASSWORD_LENGTH.into_inner();
    Err(Error::bad(text!("error-password-length", least = least, most = most)))
}

/// A password for a host to pass on to a player.
pub fn random_password() -> String {
    hex::encode(rand::random::<[u8; 10]>())
}

/// Keyboards differ in how they compose accents, so a password is normalised first.
fn bytes(password: &str) -> Vec<u8> {
    password.nfkc().collect::<String>().into_bytes()
}

/// glibc keeps freed blocks of under 32 MiB, and a run of sign-ins would pile up hundreds of
/// megabytes. A larger one is mapped by itself and handed back; its untouched part costs nothing.
const MAPPED_BLOCKS: usize = 33 * 1024;

fn derive(password: &str, salt: Salt, params: &Params) -> password_hash::Result<PasswordHash> {
    let mut memory = Vec::with_capacity(MAPPED_BLOCKS);
    memory.resize(params.block_count(), Block::default());
    let (algorithm, version, mut output) =
        (Algorithm::Argon2id, Version::V0x13, [0; Params::DEFAULT_OUTPUT_LEN]);
    Argon2::new(algorithm, version, params.clone()).hash_password_into_with_memory(
        &bytes(password),
        &salt,
        &mut output,
        memory,
    )?;
    Ok(PasswordHash {
        algorithm: algorithm.ident(),
        version: Some(version.into()),
        params: params.try_into()?,
        salt: Some(salt),
        hash: Some(Output::new(&output)?),
    })
}

/// Slow on purpose: call it through `WorkerPool`.
pub fn hash(password: &str) -> Result<String> {
    hash_with_salt(password, &rand::random::<[u8; 16]>())
}

/// The same request id, `account` and password always give the same hash. So the stored hash shows whether a
/// repeated request has been carried out already.
pub fn hash_for_request(password: &str, request_id: &str, account: &str) -> Result<String> {
    if request_id.is_empty() {
        return hash(password);
    }
    hash_with_salt(password, &Sha256::digest(format!("{request_id} {account}"))[..16])
}

fn hash_with_salt(password: &str, salt: &[u8]) -> Result<String> {
    let salt = Salt::new(salt).map_err(Error::internal)?;
    Ok(derive(password, salt, &Params::DEFAULT).map_err(Error::internal)?.to_string())
}

/// With no hash it takes just as long, and returns false.
pub fn verify(password: &str, stored: Option<&str>) -> bool {
    let Some(stored) = stored.and_then(|stored| PasswordHash::new(stored).ok()) else {
        return hash(password).is_ok_and(|_| false);
    };
    let again = || derive(password, stored.salt?, &Params::try_from(&stored).ok()?).ok();
    // `Output` compares in constant time.
    again().is_some_and(|again| again.hash == stored.hash)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hashes_agree_with_the_librarys_own() {
        use argon2::{PasswordHasher, PasswordVerifier};
        let theirs: PasswordHash = Argon2::default().hash_password(b"password").unwrap();
        assert!(verify("password", Some(&theirs.to_string())));
        assert!(Argon2::default().verify_password(b"password", hash("password").unwrap().as_str()).is_ok());
    }

    #[test]
    fn hashes_meet_the_owasp_minimum() {
        let stored = hash("pässword").unwrap();
        assert!(stored.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        assert!(
            verify("pa\u{308}ssword", Some(&stored))
                && !verify("password", Some(&stored))
                && !verify("pässword", None)
        );
    }
}
