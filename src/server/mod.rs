//! TEMP
mod assets;
mod render;
use std::sync::Arc;
pub fn router(config: crate::config::Config) -> anyhow::Result<axum::Router> {
    let renderer = Arc::new(render::Renderer::new(config, None)?);
    let r = renderer.clone();
    Ok(assets::router(&renderer).fallback(move |request: axum::extract::Request| {
        let r = r.clone();
        async move { r.page(request.into_parts().0, render::Content::App).await }
    }))
}
