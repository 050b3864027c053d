//! Serves the built site.

mod encoding;
mod files;
mod policy;
mod shared;
mod stray;

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use flate2::Compression;
use flate2::write::GzEncoder;

use encoding::Encoding;
use files::Files;
use shared::SharedCopies;

const INDEX: &str = "index.html";
/// The build names each folder in here after its contents.
const IMMUTABLE_FOLDER: &str = "assets/";

pub struct Site {
    files: Files,
    public_url: Option<String>,
    rewritten_pages: SharedCopies,
}

impl Site {
    /// The site in `folder`, or else the embedded one if this build has it.
    pub fn open(folder: Option<PathBuf>, public_url: Option<String>) -> anyhow::Result<Option<Self>> {
        let files = match folder {
            Some(folder) => {
                anyhow::ensure!(
                    folder.join(INDEX).is_file(),
                    "--site {}: no {INDEX} there; scripts/build writes the site to dist",
                    folder.display()
                );
                Some(Files::Folder(folder, Arc::default()))
            }
            None => Files::embedded(),
        };
        Ok(files.map(|files| Self { files, public_url, rewritten_pages: SharedCopies::default() }))
    }

    pub fn service(self) -> MethodRouter {
        get(async |State(site): State<Arc<Self>>, uri: Uri, request: HeaderMap| {
            let path = match uri.path().trim_start_matches('/') {
                "" => INDEX,
                path => path,
            };
            site.respond(path, &request).await.ok_or_else(|| match stray::meant_address(&uri) {
                Some(address) => (StatusCode::FOUND, [(header::LOCATION, address)]).into_response(),
                None => (StatusCode::NOT_FOUND, "not found\n").into_response(),
            })
        })
        .with_state(Arc::new(self))
    }

    async fn respond(&self, path: &str, request: &HeaderMap) -> Option<Response> {
        let accepted = Encoding::accepted_by(request);
        let (html, (encoding, body)) = if path == INDEX {
            self.index(&accepted).await?
        } else {
            (Bytes::new(), self.smallest_form(path, &accepted).await?)
        };
        let caching =
            if path.starts_with(IMMUTABLE_FOLDER) { "public, max-age=31536000, immutable" } else { "no-cache" };
        let tag = format!("\"{}\"", policy::sha256(&body));
        let unchanged = (request.get(header::IF_NONE_MATCH))
            .is_some_and(|known| known.to_str().is_ok_and(|known| known.contains(&tag)));
        let host = request.get(header::HOST).and_then(|host| host.to_str().ok());
        let headers = [
            (header::CONTENT_TYPE, content_type(path)),
            (header::CACHE_CONTROL, caching),
            (header::ETAG, &tag),
            (header::VARY, "Accept-Encoding"),
            (header::CONTENT_SECURITY_POLICY, &policy::for_page(&String::from_utf8_lossy(&html), host)),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "no-referrer"),
        ];
        if unchanged {
            return Some((StatusCode::NOT_MODIFIED, headers).into_response());
        }
        let encoding = encoding.map(|encoding| [(header::CONTENT_ENCODING, encoding.name())]);
        Some((headers, encoding, body).into_response())
    }

    async fn smallest_form(&self, path: &str, accepted: &[Encoding]) -> Option<Encoded> {
        for &encoding in accepted {
            if let Some(body) = self.files.read(&encoding.file_for(path)).await {
                return Some((Some(encoding), body));
            }
        }
        Some((None, self.files.read(path).await?))
    }

    /// The page's text, and the form of it to send.
    async fn index(&self, accepted: &[Encoding]) -> Option<(Bytes, Encoded)> {
        let html = self.files.read(INDEX).await?;
        let Some(base) = &self.public_url else {
            return Some((html, self.smallest_form(INDEX, accepted).await?));
        };
        // Link previews need an absolute image address, which the precompressed copies lack.
        let html = String::from_utf8_lossy(&html)
            .replace("content=\"preview.png\"", &format!("content=\"{base}preview.png\""));
        let html = self.rewritten_pages.share(html.as_bytes());
        let encoded = if accepted.contains(&Encoding::Gzip) {
            let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
            gzip.write_all(&html).ok()?;
            (Some(Encoding::Gzip), self.rewritten_pages.share(&gzip.finish().ok()?))
        } else {
            (None, html.clone())
        };
        Some((html, encoded))
    }
}

type Encoded = (Option<Encoding>, Bytes);

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("json") => "application/json",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("ico") => "image/x-icon",
        _ => "application/octet-stream",
    }
}
