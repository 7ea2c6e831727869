//! Rewrites a PostgreSQL URL that was written for libpq, as hosts paste them, into one that means the same to sqlx.

use anyhow::Context;
use sqlx::postgres::PgConnectOptions;
use url::Url;

/// sqlx ignores any other parameter, and logs it with its value, which can be a password.
const KNOWN: &str = "sslmode ssl-mode sslrootcert ssl-root-cert ssl-ca sslcert ssl-cert sslkey ssl-key \
    statement-cache-capacity host hostaddr port dbname user password application_name options";

/// A URL that asks for TLS in a way that sqlx does not know never gets less than it asked for.
pub fn for_sqlx(text: &str) -> anyhow::Result<String> {
    let mut url = Url::parse(text).ok().context(
        "its URL cannot be read: name one host, percent-encode the password, \
         and write a socket as postgres:///DATABASE?host=/FOLDER&user=NAME",
    )?;
    let given: Vec<(String, String)> = url.query_pairs().into_owned().collect();
    let value = |name: &str| given.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.as_str());
    let wants_tls = value("ssl") == Some("true") || value("channel_binding") == Some("require");
    let mode = match (value("sslmode").or(value("ssl-mode")), value("sslrootcert")) {
        (_, Some("system")) => Some("verify-full"),
        (Some("require"), Some(_)) => Some("verify-ca"),
        (None | Some("allow" | "prefer"), _) if wants_tls => Some("require"),
        _ => None,
    };
    let mut kept = Vec::new();
    for (key, value) in &given {
        if !KNOWN.split_whitespace().any(|known| known == key) && !key.starts_with("options[") {
            tracing::warn!(key, "the database URL has a parameter that is not supported");
        } else if (key.as_str(), value.as_str()) != ("sslrootcert", "system") {
            kept.push((key.as_str(), value.as_str()));
        }
    }
    // If a parameter is given twice, the later one wins.
    kept.extend(mode.map(|mode| ("sslmode", mode)));
    url.query_pairs_mut().clear().extend_pairs(kept);
    Ok(url.into())
}

/// Which database a URL names, with no user or password: `site on db.example.com:5432`.
pub fn name(text: &str) -> Option<String> {
    let options: PgConnectOptions = place_only(text)?.parse().ok()?;
    let host = options.get_socket().map_or(options.get_host().into(), |folder| folder.to_string_lossy());
    Some(format!(
        "{} on {host}:{}",
        options.get_database().unwrap_or(options.get_username()),
        options.get_port()
    ))
}

/// Only what bears on the name, so that sqlx neither logs nor refuses the rest.
fn place_only(text: &str) -> Option<String> {
    let mut url = Url::parse(text).ok()?;
    let mut pairs: Vec<(String, String)> = url.query_pairs().into_owned().collect();
    pairs.retain(|(key, _)| matches!(key.as_str(), "host" | "hostaddr" | "port" | "dbname" | "user"));
    url.query_pairs_mut().clear().extend_pairs(pairs);
    Some(url.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_the_database_and_its_server_and_no_secret() {
        for (url, named) in [
            ("postgres://me:secret@db.test:5432/site?sslpassword=secret", "site on db.test:5432"),
            ("postgres:///site?host=/run/db&port=7&password=secret", "site on /run/db:7"),
        ] {
            assert_eq!(name(url).unwrap(), named);
        }
    }

    #[test]
    fn what_libpq_would_ask_for_is_asked_for_and_nothing_unknown_is_passed_on() {
        for (given, passed) in [
            ("sslmode=disable&host=/run/db", "sslmode=disable&host=%2Frun%2Fdb"),
            ("connect_timeout=5&sslpassword=secret", ""),
            ("ssl=true", "sslmode=require"),
            ("sslmode=verify-full&channel_binding=require", "sslmode=verify-full"),
            ("sslrootcert=system", "sslmode=verify-full"),
            ("sslmode=require&sslrootcert=ca.pem", "sslmode=require&sslrootcert=ca.pem&sslmode=verify-ca"),
        ] {
            let url = for_sqlx(&format!("postgres://me:p%2Fw@db.test/site?{given}")).unwrap();
            assert_eq!(url, format!("postgres://me:p%2Fw@db.test/site?{passed}"));
        }
        let refusal = for_sqlx("postgres://me:secret@a.test:1,b.test:2/site").unwrap_err().to_string();
        assert!(refusal.contains("one host") && !refusal.contains("secret"), "{refusal}");
    }
}
