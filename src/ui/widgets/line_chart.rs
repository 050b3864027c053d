use yew::prelude::*;

const WIDTH: f64 = 320.0;
const HEIGHT: f64 = 84.0;
/// Room for the labels around the line.
const MARGIN: f64 = 20.0;
/// With more points than this, labels would run together.
const MOST_LABELLED: usize = 13;

#[derive(Clone, PartialEq)]
pub struct Point {
    /// From 0 at the bottom to 1 at the top.
    pub height: f64,
    pub label: String,
    /// A class, and a sign that says the same without colour.
    pub mark: Option<(&'static str, &'static str)>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub caption: AttrValue,
    pub points: Vec<Point>,
    /// The height of a dotted line to compare with.
    #[prop_or_default]
    pub level: Option<f64>,
}

/// A picture of figures that the page also gives in words.
#[component]
pub fn LineChart(Props { caption, points, level }: &Props) -> Html {
    let step = (WIDTH - 2.0 * MARGIN) / (points.len().max(2) - 1) as f64;
    let y = |height: f64| HEIGHT - 10.0 - height * (HEIGHT - 12.0 - MARGIN);
    let spots = Vec::from_iter(
        points
            .iter()
            .zip(0..)
            .map(|(point, index)| format!("{:.1},{:.1}", MARGIN + step * f64::from(index), y(point.height))),
    );
    html! {
        <figure class="chart">
            <figcaption>{ caption }</figcaption>
            <svg viewBox={format!("0 0 {WIDTH} {HEIGHT}")} aria-hidden="true">
                if let Some(level) = level { <path class="level" d={format!("M0,{:.1}H{WIDTH}", y(*level))} /> }
                <polyline points={spots.join(" ")} />
                for (point, spot) in points.iter().zip(&spots) {
                    <g class={point.mark.map(|(class, _)| class)} transform={format!("translate({spot})")}>
                        <circle r={if point.mark.is_some() { "8" } else { "3" }} />
                        if let Some((_, sign)) = point.mark { <text class="glyph" y="3.5">{ sign }</text> }
                        if points.len() <= MOST_LABELLED { <text y="-11">{ &point.label }</text> }
                    </g>
                }
            </svg>
        </figure>
    }
}
