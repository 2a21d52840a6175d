// A picture for the group chat. All its text arrives as JSON strings, which are never markup.
#let poster = json(bytes(sys.inputs.poster))

#let (night, panel, peacock, gold) = ("#2a0f1c", "#431c2e", "#0c5a55", "#ffd470").map(rgb)
#let (marigold, saffron, leaf) = ("#ffb22e", "#e8590c", "#2f8f4e").map(rgb)
#let (cream, muted) = ("#fffaf0", "#e3c4bd").map(rgb)

#let toran = {
  for x in range(0, 1081, step: 216) {
    let corners = ((0pt, 15pt), (16pt, 58pt), (0pt, 105pt), (-16pt, 58pt))
    place(top + left, dx: x * 1pt, polygon(fill: leaf, ..corners))
  }
  for (flower, x) in range(0, 1081, step: 27).enumerate() {
    let y = 38 * calc.abs(calc.sin(calc.pi * x / 216)) - 6
    let fill = if calc.even(flower) { marigold } else { saffron }
    place(top + left, dx: (x - 16) * 1pt, dy: y * 1pt, circle(radius: 16pt, fill: fill))
  }
}

#set page(width: 1080pt, height: auto, margin: (x: 50pt, top: 140pt, bottom: 44pt))
#set page(fill: night, background: toran)
// A character that none of these has is looked for in the system's other fonts.
#set text(font: poster.fonts, weight: "bold", fill: cream, top-edge: 0.9em, bottom-edge: -0.3em)
#set par(leading: 0pt, spacing: 12pt)
#set block(spacing: 24pt)
#set align(center)

// One line, made smaller only if it is too wide.
#let fitted(typed, size, fill: cream, most: 820pt) = context {
  let sized(size) = text(size, fill, dir: if typed.rtl { rtl } else { ltr }, typed.text)
  box(sized(size * calc.min(0.99, most / calc.max(1pt, measure(sized(size)).width))))
}

// People who tie stand one above another, all at the size that the longest name allows.
#let billed(names, size, fill) = context {
  let widths = names.map(name => measure(text(size, name.text)).width)
  let shared = size * calc.min(1, 820pt / calc.max(1pt, ..widths))
  stack(..names.map(name => fitted(name, shared, fill: fill)))
}

#fitted(poster.title, 68pt, fill: marigold, most: 940pt)

#fitted(poster.subtitle, 40pt, fill: muted, most: 940pt)

#for (index, award) in poster.awards.enumerate() {
  if index == 0 {
    block(width: 100%, fill: peacock, stroke: 6pt + rgb("#e0a93f"), radius: 130pt, inset: 48pt)[
      #fitted(award.title, 44pt)

      #billed(award.names, 120pt, gold)

      #fitted(award.detail, 48pt)
    ]
  } else {
    block(width: 900pt, fill: panel, radius: 36pt, inset: 22pt)[
      #fitted(award.title, 38pt, fill: muted)

      #billed(award.names, 66pt, cream)
    ]
  }
}

#let arrow(rise) = if rise != 0 {
  let (fill, tip, base) = if rise > 0 { (rgb("#6fdc8c"), 0pt, 26pt) } else { (saffron, 26pt, 0pt) }
  box(polygon(fill: fill, (0pt, base), (15pt, tip), (30pt, base)))
  text(34pt, fill, " " + str(calc.abs(rise)))
}

#for line in poster.lines {
  let fill = if line.place == "1" { gold } else { cream }
  block(width: 100%, fill: if line.place == "1" { peacock } else { panel }, spacing: 14pt,
    radius: 32pt, inset: (x: 32pt, y: 18pt), grid(
      columns: (84pt, 1fr, 100pt, 170pt),
      align: (left + horizon, left + horizon, left + horizon, right + horizon),
      text(48pt, muted, line.place),
      fitted(line.name, 58pt, fill: fill, most: 540pt),
      arrow(line.rise),
      text(58pt, fill, str(line.points)),
    ))
}

#if poster.footnote.text != "" { block(above: 32pt, fitted(poster.footnote, 42pt, most: 940pt)) }

#block(above: 32pt, text(38pt, marigold, "Mandli"))
