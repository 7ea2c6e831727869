//! Recovery codes: making one to write down, and turning what is typed back into the hash that is stored.

use sha2::{Digest, Sha256};

use super::{names::join_code_key, passwords};
use crate::error::Result;

/// No two of these look alike in handwriting.
const SYMBOLS: &[u8] = b"23456789ACDEFHJKMNPQRTVWXY";
/// 24 symbols hold 112 bits, which is why a fast hash is enough.
const LENGTH: usize = 24;
const GROUP: usize = 4;

fn spell(mut number: u128) -> String {
    let base = SYMBOLS.len() as u128;
    let mut code = String::new();
    for index in 0..LENGTH {
        if index > 0 && index % GROUP == 0 {
            code.push('-');
        }
        code.push(SYMBOLS[(number % base) as usize].into());
        number /= base;
    }
    code
}

pub fn random() -> String {
    spell(rand::random())
}

/// The code that goes with a new password. A repeated request gives the same one, so whichever reply arrives holds
/// the code that is stored. It comes of a slow hash, or its own would be a quick way to test passwords.
pub fn for_request(password: &str, request_id: &str, account: &str) -> Result<String> {
    if request_id.is_empty() {
        return Ok(random());
    }
    // No name has a null in it, so this is never the hash that is stored for a password.
    let secret = passwords::hash_for_request(password, request_id, &format!("{account}\0recovery code"))?;
    let digest = Sha256::digest(secret);
    Ok(spell(u128::from_be_bytes(std::array::from_fn(|index| digest[index]))))
}

/// The same however the code is spaced, cased or typed, and if a symbol was misread as a letter that codes lack.
pub fn hash(typed: &str) -> String {
    let meant = |symbol: char| match symbol.to_ascii_uppercase() {
        'B' => '8',
        'G' => '6',
        'S' => '5',
        'U' => 'V',
        'Z' => '2',
        other => other,
    };
    let symbols: String =
        join_code_key(typed).chars().filter(char::is_ascii_alphanumeric).map(meant).collect();
    hex::encode(Sha256::digest(symbols))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_six_groups_that_keep_112_bits() {
        assert_eq!(spell(27), "3322-2222-2222-2222-2222-2222");
        assert_eq!(spell(26_u128.pow(24) - 1), "YYYY-YYYY-YYYY-YYYY-YYYY-YYYY");
        assert!((SYMBOLS.len() as u128).pow(LENGTH as u32) > 1 << 112);
    }

    #[test]
    fn how_a_code_is_typed_does_not_matter_and_its_symbols_do() {
        let stored = hash("A258-V6XY");
        for typed in ["a258v6xy", " A2 58 – v6xy\n", "Ａ２５８ーｖ６ＸＹ", "\u{200f}A٢٥٨-V۶XY", "AZSB-ugXY"]
        {
            assert_eq!(hash(typed), stored, "{typed}");
        }
        for typed in ["", "A258", "A258-V6XX", "A258-V6XY2"] {
            assert_ne!(hash(typed), stored, "{typed}");
        }
    }

    #[test]
    fn only_the_very_same_request_gives_the_same_code() {
        let code = |[password, id, account]: [&str; 3]| for_request(password, id, account).unwrap();
        let first = code(["password", "id", "ada"]);
        assert_eq!(code(["password", "id", "ada"]), first);
        for other in [["another", "id", "ada"], ["password", "another", "ada"], ["password", "id", "bo"]] {
            assert_ne!(code(other), first);
        }
        assert_ne!(code(["password", "", "ada"]), code(["password", "", "ada"]));
    }
}
