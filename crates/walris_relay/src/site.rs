//! Serves the files of the site, and no others.

use std::io;
use std::path::{Path, PathBuf};

use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use tower_http::services::ServeFile;

/// A folder that `scripts/web` built.
#[derive(Clone, Debug)]
pub struct Site {
    /// With every symbolic link resolved.
    folder: PathBuf,
}

impl Site {
    /// Fails if the folder has no `index.html`.
    pub fn open(folder: &Path) -> io::Result<Self> {
        let folder = folder.canonicalize()?;
        folder.join("index.html").metadata()?;
        Ok(Self { folder })
    }

    /// `index.html` for a room's link. That is one folder deeper, so the page gets a `<base>` for its files.
    pub(crate) async fn page_of_room(&self) -> Response {
        let Some(file) = self.file_at("/").await else {
            return StatusCode::NOT_FOUND.into_response();
        };
        match tokio::fs::read_to_string(file).await {
            Ok(page) => {
                let page = page.replacen("<head>", r#"<head><base href="../" />"#, 1);
                ([(header::CACHE_CONTROL, "no-cache")], Html(page)).into_response()
            }
            Err(_) => StatusCode::NOT_FOUND.into_response(),
        }
    }

    pub(crate) async fn serve(&self, request: Request) -> Response {
        if let Some(file) = self.file_at(request.uri().path()).await
            && let Ok(response) = ServeFile::new(file).try_call(request).await
        {
            return response.into_response();
        }
        StatusCode::NOT_FOUND.into_response()
    }

    /// The file for a URL's path, unless it is hidden or a symbolic link leads out of the folder.
    ///
    /// The site's names are plain ASCII, so percent-escapes are refused instead of decoded.
    async fn file_at(&self, path: &str) -> Option<PathBuf> {
        let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.+/".contains(c);
        if !name.chars().all(is_plain)
            || name.split('/').any(|part| part.is_empty() || part.starts_with('.'))
        {
            return None;
        }
        let file = tokio::fs::canonicalize(self.folder.join(name)).await.ok()?;
        let is_own =
            file.starts_with(&self.folder) && tokio::fs::metadata(&file).await.ok()?.is_file();
        is_own.then_some(file)
    }
}
