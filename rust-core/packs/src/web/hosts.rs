//! The share link of a file host shows a page about the file. These give the file itself.

use super::Address;

/// `None` if `address` is no share link.
pub(super) fn download_form(address: &Address) -> Option<Address> {
    let path: Vec<&str> = address.path().split('/').filter(|part| !part.is_empty()).collect();
    let host = address.host();
    let direct = match host.strip_prefix("www.").unwrap_or(&host) {
        "drive.google.com" => drive(address, &path),
        "dropbox.com" => dropbox(address, &path),
        "github.com" => github(&path),
        "gist.github.com" => gist(&path),
        _ => None,
    };
    Address::parse(&direct?).ok()
}

/// Hosts that a private file redirects to.
pub(super) fn is_sign_in(address: &Address) -> bool {
    match address.host().as_str() {
        "accounts.google.com" | "login.microsoftonline.com" | "login.live.com" => true,
        "github.com" | "www.dropbox.com" => address.path() == "/login",
        _ => false,
    }
}

fn drive(address: &Address, path: &[&str]) -> Option<String> {
    let value = |key| address.parameters().find_map(|pair| pair.strip_prefix(key));
    // A school's links begin with its domain.
    let path = if let ["a", _, rest @ ..] = path { rest } else { path };
    let id = match path {
        ["file", "d", id, ..] | ["file", "u", _, "d", id, ..] => id,
        ["open" | "uc"] | ["u", _, "open" | "uc"] => value("id=")?,
        _ => return None,
    };
    let key = value("resourcekey=").map(|key| format!("&resourcekey={key}")).unwrap_or_default();
    Some(format!("https://drive.google.com/uc?export=download&id={id}{key}"))
}

fn dropbox(address: &Address, path: &[&str]) -> Option<String> {
    let ["s" | "sh" | "scl", _, ..] = path else { return None };
    let is_kept = |pair: &&str| !pair.starts_with("dl=") && !pair.starts_with("raw=");
    let query: Vec<_> = address.parameters().filter(is_kept).chain(["dl=1"]).collect();
    Some(format!("https://www.dropbox.com{}?{}", address.path(), query.join("&")))
}

fn github(path: &[&str]) -> Option<String> {
    let [owner, repository, "blob" | "raw", file @ ..] = path else { return None };
    Some(format!("https://raw.githubusercontent.com/{owner}/{repository}/{}", file.join("/")))
}

fn gist(path: &[&str]) -> Option<String> {
    let [owner, id] = path else { return None };
    Some(format!("https://gist.githubusercontent.com/{owner}/{id}/raw"))
}
