//! Serves one site from memory, so nothing else on the disk can be reached through it.

use std::collections::BTreeMap;
use std::future::ready;
use std::hash::BuildHasher;
use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{
    ACCEPT_ENCODING, ALLOW, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH,
    LOCATION, VARY,
};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{HeaderMap, Method, Request, Response, StatusCode, http};
use hyper_util::rt::TokioIo;
use percent_encoding::percent_decode_str;
use rustc_hash::FxBuildHasher;

use super::modules::gzip;
use super::{BUILD_PREFIX, Site};

/// The browser may keep a copy, but asks each time whether it is still right.
const ASK_AGAIN: &str = "no-cache";
const KEEP_FOR_GOOD: &str = "max-age=31536000, immutable";
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
const PAUSE_AFTER_A_FAILURE: Duration = Duration::from_millis(100);

struct File {
    bytes: Bytes,
    /// The same with gzip, if it is of a kind that gains by that.
    packed: Option<Bytes>,
    /// Tells this version of the file from any other.
    tag: String,
}

type Files = BTreeMap<String, File>;
type Answer = http::Result<Response<Full<Bytes>>>;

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

    listener.set_nonblocking(true)?;
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let serving = serve(listener, Arc::new(files));
    runtime.enable_all().build()?.block_on(serving)
}

async fn serve(listener: TcpListener, files: Arc<Files>) -> io::Result<()> {
    let listener = tokio::net::TcpListener::from_std(listener)?;
    loop {
        // A visitor may have hung up, or too many may be connected. Both pass.
        let Ok((visitor, _)) = listener.accept().await else {
            tokio::time::sleep(PAUSE_AFTER_A_FAILURE).await;
            continue;
        };
        let files = Arc::clone(&files);
        let service = service_fn(move |request| ready(answer(&files, &request)));
        tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(visitor), service));
    }
}

fn answer(files: &Files, request: &Request<Incoming>) -> Answer {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        let refusal = Response::builder().status(StatusCode::METHOD_NOT_ALLOWED);
        return refusal.header(ALLOW, "GET, HEAD").body(Full::default());
    }
    let address = request.uri().path();
    let path = path_in_site(address);
    if let Some(file) = files.get(&path) {
        return send(&path, file, request.headers());
    }
    if files.contains_key(&format!("{path}/index.html")) {
        return Response::builder()
            .status(StatusCode::TEMPORARY_REDIRECT)
            .header(LOCATION, format!("{address}/"))
            .body(Full::default());
    }
    Response::builder()
        .status(StatusCode::NOT_FOUND)
        .header(CONTENT_TYPE, PLAIN_TEXT)
        .header(CACHE_CONTROL, ASK_AGAIN)
        .body("There is no such page.".into())
}

fn path_in_site(address: &str) -> String {
    let decoded = percent_decode_str(address).decode_utf8_lossy();
    let mut path = decoded.strip_prefix('/').unwrap_or(&decoded).to_owned();
    if address.ends_with('/') {
        path += "index.html";
    }
    path
}

fn send(path: &str, file: &File, request: &HeaderMap) -> Answer {
    let response = Response::builder()
        .header(CONTENT_TYPE, media_type(path))
        .header(CACHE_CONTROL, caching_of(path))
        .header(ETAG, &file.tag)
        .header(VARY, "accept-encoding");
    let known_tag = request.get(IF_NONE_MATCH);
    if known_tag.is_some_and(|tag| *tag == file.tag) {
        let response = response.status(StatusCode::NOT_MODIFIED);
        return response.body(Full::default());
    }
    match &file.packed {
        Some(packed) if takes_gzip(request) => {
            let response = response.header(CONTENT_ENCODING, "gzip");
            response.body(packed.clone().into())
        }
        _ => response.body(file.bytes.clone().into()),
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
        Some("txt") => PLAIN_TEXT,
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("pdf") => "application/pdf",
        Some("ttf") => "font/ttf",
        _ => "application/octet-stream",
    }
}
