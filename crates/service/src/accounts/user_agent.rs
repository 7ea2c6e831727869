//! Names a player's device: a `User-Agent` header in, a browser's and a system's name out. The names come from the
//! two lists here, so nothing that a client sends is stored or shown.

/// A mark in the header, and the name that it stands for. Browsers also claim to be the ones that they are built
/// on, so the first match counts.
type Names = &'static [(&'static str, &'static str)];

const BROWSERS: Names = &[
    ("Edg", "Edge"),
    ("OPR/", "Opera"),
    ("OPT/", "Opera"),
    ("SamsungBrowser/", "Samsung Internet"),
    ("YaBrowser/", "Yandex Browser"),
    ("Firefox/", "Firefox"),
    ("FxiOS/", "Firefox"),
    ("Chrome/", "Chrome"),
    ("CriOS/", "Chrome"),
    ("Safari/", "Safari"),
];

const SYSTEMS: Names = &[
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Android", "Android"),
    ("CrOS", "ChromeOS"),
    ("Windows", "Windows"),
    ("Macintosh", "macOS"),
    ("Linux", "Linux"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UserAgent {
    pub browser: Option<&'static str>,
    pub system: Option<&'static str>,
}

impl UserAgent {
    pub fn read(header: &str) -> Self {
        let find = |names: Names| names.iter().find(|(mark, _)| header.contains(mark)).map(|&(_, name)| name);
        Self { browser: find(BROWSERS), system: find(SYSTEMS) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_browser_is_not_taken_for_one_that_it_claims_to_be() {
        const CHROME: &str = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Safari/537.36";
        const WEBKIT: &str = "AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148 Safari/604.1";
        for (platform, engine, product, browser, system) in [
            ("Windows NT 10.0; Win64; x64", CHROME, "Edg/131.0.0.0", "Edge", "Windows"),
            ("Macintosh; Intel Mac OS X 10_15_7", CHROME, "OPR/116.0.0.0", "Opera", "macOS"),
            ("Linux; Android 10; K", CHROME, "SamsungBrowser/27.0", "Samsung Internet", "Android"),
            ("X11; CrOS x86_64 14541.0.0", CHROME, "", "Chrome", "ChromeOS"),
            ("X11; Linux x86_64; rv:133.0", "Gecko/20100101", "Firefox/133.0", "Firefox", "Linux"),
            ("iPhone; CPU iPhone OS 18_1 like Mac OS X", WEBKIT, "Version/18.1", "Safari", "iPhone"),
            ("iPad; CPU OS 18_1 like Mac OS X", WEBKIT, "CriOS/131.0.6778.73", "Chrome", "iPad"),
        ] {
            let agent = UserAgent::read(&format!("Mozilla/5.0 ({platform}) {engine} {product}"));
            assert_eq!((agent.browser, agent.system), (Some(browser), Some(system)));
        }
        assert_eq!(["", "curl/8.5.0", "<b>é"].map(UserAgent::read), [UserAgent::default(); 3]);
    }
}
