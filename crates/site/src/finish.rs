//! Turns Trunk's output into a site that can be cached, updated and used offline.
//!
//! All the code moves into one folder named after its contents. A page loads from its own folder
//! only, so it cannot meet a file from another release.

use anyhow::{Context, Result, ensure};
use serde_json::json;

use crate::{PUBLIC_URL_VARIABLE, Tree};

const INDEX: &str = "index.html";
const WORKER: &str = "sw.js";
const PREVIEW: &str = "preview.png";
const NOT_PRECACHED: [&str; 3] = [INDEX, PREVIEW, "config.json"];
const RELEASE_PLACEHOLDER: &str = r#"{ version: "", assets: "", files: [""] }"#;

/// The address to give link previews: absolute if the site's own is known.
pub fn preview_image(public_url: Option<&str>) -> Result<String> {
    let Some(url) = public_url else {
        return Ok(PREVIEW.to_owned());
    };
    ensure!(
        (url.starts_with("https://") || url.starts_with("http://"))
            && !url.contains([' ', '?', '#', '"', '&', '<', '>']),
        "{PUBLIC_URL_VARIABLE} is {url:?}; expected an address such as https://example.org/hanpan/"
    );
    Ok(format!("{}/{PREVIEW}", url.trim_end_matches('/')))
}

pub fn finish(built: Tree, worker: &str, preview_image: &str) -> Result<Tree> {
    let is_code = |name: &str| name.ends_with(".js") || name.ends_with(".wasm");
    let (code, rest) = built.0.into_iter().partition(|(name, _)| is_code(name));
    let (code, mut site) = (Tree(code), Tree(rest));
    let assets = format!("assets/{}/", code.digest());

    let html = site.0.remove(INDEX).context("Trunk wrote no index.html")?;
    let mut html = String::from_utf8(html).context("index.html is not UTF-8")?;
    for (name, contents) in code.0 {
        html = html.replace(&format!("./{name}"), &format!("./{assets}{name}"));
        site.0.insert(format!("{assets}{name}"), contents);
    }
    let html = announce(&html, &assets)?;
    // The minifier drops the quotes, and the server looks for the quoted form.
    let html = html
        .replace(&format!("content={PREVIEW}"), &format!("content=\"{PREVIEW}\""))
        .replace(&format!("content=\"{PREVIEW}\""), &format!("content=\"{preview_image}\""));
    site.0.insert(INDEX.to_owned(), html.into());

    ensure!(worker.contains(RELEASE_PLACEHOLDER), "site/{WORKER} lacks {RELEASE_PLACEHOLDER}");
    let files = Vec::from_iter(site.0.keys().filter(|name| !NOT_PRECACHED.contains(&name.as_str())));
    let release = json!({ "version": site.digest(), "assets": assets, "files": files });
    let worker = worker.replace(RELEASE_PLACEHOLDER, &release.to_string());
    site.0.insert(WORKER.to_owned(), worker.into());
    Ok(site)
}

/// Tells the page where its code is, and that there is a service worker to register.
fn announce(html: &str, assets: &str) -> Result<String> {
    let tag = html
        .match_indices("<meta")
        .filter_map(|(start, _)| html[start..].split_inclusive('>').next())
        .find(|tag| tag.contains("hanpan-assets"))
        .context("index.html has no <meta name=\"hanpan-assets\">")?;
    let tags = format!(
        "<meta name=\"hanpan-assets\" content=\"./{assets}\">\
         <meta name=\"hanpan-offline\" content=\"{WORKER}\">"
    );
    Ok(html.replacen(tag, &tags, 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::Value;

    const HTML: &str = "<meta content=preview.png property=og:image>\
        <meta content=./ name=hanpan-assets><script>import './page.js'</script>\
        <link href=./page_bg.wasm rel=preload><link href=./icon.svg rel=icon>";

    /// The finished page, what the service worker is told, and the names of all the files.
    fn finished(changed: &str, public_url: Option<&str>) -> (String, Value, Vec<String>) {
        let names = ["page.js", "page_bg.wasm", "snippets/a.js", "icon.svg", PREVIEW, "config.json"];
        let mut built = Tree(names.map(|name| (name.to_owned(), vec![u8::from(name == changed)])).into());
        built.0.insert(INDEX.to_owned(), HTML.into());
        let site = finish(built, RELEASE_PLACEHOLDER, &preview_image(public_url).unwrap()).unwrap();
        let html = String::from_utf8(site.0[INDEX].clone()).unwrap();
        let release = serde_json::from_slice(&site.0[WORKER]).unwrap();
        (html, release, site.0.into_keys().collect())
    }

    #[test]
    fn the_page_and_the_worker_point_into_the_hashed_folder() {
        let (html, release, names) = finished("", None);
        let assets = release["assets"].as_str().unwrap();
        let expected = format!(
            "<meta content=\"preview.png\" property=og:image>\
             <meta name=\"hanpan-assets\" content=\"./{assets}\">\
             <meta name=\"hanpan-offline\" content=\"sw.js\">\
             <script>import './{assets}page.js'</script>\
             <link href=./{assets}page_bg.wasm rel=preload><link href=./icon.svg rel=icon>"
        );
        assert_eq!(html, expected);
        let code = ["page.js", "page_bg.wasm", "snippets/a.js"].map(|name| format!("{assets}{name}"));
        assert_eq!(release["files"], json!([code[0], code[1], code[2], "icon.svg"]));
        assert_eq!(names[..3], code);
        assert_eq!(names[3..], ["config.json", "icon.svg", INDEX, PREVIEW, WORKER]);
    }

    #[test]
    fn any_change_is_a_new_version_but_only_new_code_is_downloaded_again() {
        let [original, same, new_icon, new_code] =
            ["", "", "icon.svg", "snippets/a.js"].map(|changed| finished(changed, None).1);
        assert_eq!(same, original);
        assert_ne!(new_icon["version"], original["version"]);
        assert_eq!(new_icon["assets"], original["assets"]);
        assert_ne!(new_code["assets"], original["assets"]);
    }

    #[test]
    fn a_known_address_makes_the_preview_absolute() {
        let (html, ..) = finished("", Some("https://example.org/play"));
        assert!(html.contains("content=\"https://example.org/play/preview.png\""));
        assert!(preview_image(Some("example.org")).is_err());
    }
}
