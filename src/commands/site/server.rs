//! Serves one site from memory, so nothing else on the disk can be reached through it.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use rustc_hash::FxBuildHasher;

use super::modules::gzip;
use super::{BUILD_PREFIX, Site};

/// The browser may keep a copy, but asks each time whether it is still right.
const ASK_AGAIN: &str = "no-cache";
const KEEP_FOR_GOOD: &str = "max-age=31536000, immutable";

struct File {
    bytes: Bytes,
    /// The same with gzip, if it is of a kind that gains by that.
    packed: Option<Bytes>,
    /// Tells this version of the file from any other.
    tag: String,
}

type Files = Arc<BTreeMap<String, File>>;

pub fn run(listener: TcpListener, site: Site) -> io::Result<()> {
    let mut files = BTreeMap::new();
    for (path, bytes) in site {
        let tag = format!("\"{:x}\"", FxBuildHasher.hash_one(&bytes));
        let gains = matches!(
            media_type(&path).split_once('/'),
            Some(("text" | "font", _))
        );
        let packed = gains.then(|| gzip(&bytes).into());
        let bytes = Bytes::from(bytes);
        files.insert(path, File { bytes, packed, tag });
    }
    let router = Router::new()
        .route("/", get(answer))
        .route("/{*path}", get(answer))
        .with_state(Arc::new(files));

    listener.set_nonblocking(true)?;
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        axum::serve(listener, router).await
    })
}

async fn answer(
    State(files): State<Files>,
    path: Option<Path<String>>,
    address: Uri,
    request: HeaderMap,
) -> Response {
    let mut path = path.map(|Path(path)| path).unwrap_or_default();
    if path.is_empty() || path.ends_with('/') {
        path += "index.html";
    }
    if let Some(file) = files.get(&path) {
        return send(&path, file, &request);
    }
    if files.contains_key(&format!("{path}/index.html")) {
        return Redirect::temporary(&format!("{}/", address.path())).into_response();
    }
    let headers = [(CACHE_CONTROL, ASK_AGAIN)];
    (StatusCode::NOT_FOUND, headers, "There is no such page.").into_response()
}

fn send(path: &str, file: &File, request: &HeaderMap) -> Response {
    let headers = [
        (CONTENT_TYPE, media_type(path)),
        (CACHE_CONTROL, caching_of(path)),
        (ETAG, file.tag.as_str()),
        (VARY, "accept-encoding"),
    ];
    if request
        .get(IF_NONE_MATCH)
        .is_some_and(|tag| *tag == file.tag)
    {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    match &file.packed {
        Some(packed) if takes_gzip(request) => {
            (headers, [(CONTENT_ENCODING, "gzip")], packed.clone()).into_response()
        }
        _ => (headers, file.bytes.clone()).into_response(),
    }
}

fn takes_gzip(request: &HeaderMap) -> bool {
    let codings = request
        .get(ACCEPT_ENCODING)
        .and_then(|own| own.to_str().ok());
    codings.is_some_and(|codings| codings.split(',').any(|own| own.trim() == "gzip"))
}

fn caching_of(path: &str) -> &'static str {
    match path.rsplit_once('/') {
        Some((_, name)) if name.starts_with(BUILD_PREFIX) => KEEP_FOR_GOOD,
        _ => ASK_AGAIN,
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("pdf") => "application/pdf",
        Some("ttf") => "font/ttf",
        _ => "application/octet-stream",
    }
}
