; The layers that effects are stacked from. All take p4 amplitude.
; "Curve" is negative for a fast start and a slow finish, positive for the reverse.

giHall init 0

; p4 share of every layer that goes to the reverb.
instr room
  giHall = p4
endin

; p5, p6 first and last Hz; p7 curve of the glide; p8 attack; p9 curve of the
; decay; p10, p11 ratio and index of the modulator, which fades with the note.
instr tone
  aEnv  Struck p8, p3, p9
  aHz   = exp(transeg:a(log(p5), p3, p7, log(p6)))
  aBend poscil aHz * p10 * p11 * aEnv, aHz * p10
  Place poscil:a(aEnv * p4, aHz + aBend), 0.5, giHall, 0
endin

; Two filtered saws. p5 to p9 as for tone; p10 cutoff as a multiple of the
; pitch; p11, p12 Hz and depth of a wobble in the cutoff.
instr buzz
  aEnv Struck p8, p3, p9
  kHz  = exp(transeg:k(log(p5), p3, p7, log(p6)))
  kCut = kHz * p10 * (1 + oscili:k(p12, p11))
  aRaw = vco2:a(0.6, kHz) + vco2:a(0.4, kHz * 1.009)
  Place zdf_2pole:a(aRaw, kCut, 2) * aEnv * p4, 0.5, giHall, 0
endin

; A band of noise. p5 to p9 as for tone; p10 width as a fraction of the centre.
instr air
  aEnv  Struck p8, p3, p9
  kHz   = exp(transeg:k(log(p5), p3, p7, log(p6)))
  aBand = butlp:a(butbp:a(White(), kHz, kHz * p10), min:k(kHz * 2.5, 14000))
  Place aBand * sqrt(8000 / (kHz * p10)) * aEnv * p4, 0.5, giHall, 0
endin

; Saturated, fluttering noise under a falling filter. p5 to p9 as for tone.
instr blast
  aEnv     Struck p8, p3, p9
  kHz      = exp(transeg:k(log(p5), p3, p7, log(p6)))
  aFlutter = 1 + randi:a(0.45, 38, random:i(0.01, 0.99))
  aRoar    = buthp:a(butlp:a(White(), kHz), 60) * interp:a(sqrt(30000 / kHz)) * aFlutter
  Place butlp:a(tanh(aRoar), kHz * 2) * aEnv * p4, 0.5, giHall, 0
endin

; Scatters p7 metallic pings between p5 and p6 Hz, thinning out over the note.
instr debris
  iPing = 0
  while iPing < p7 do
    iAge = ((iPing + random:i(0, 1)) / p7) ^ 1.5
    iHz  = p5 * (p6 / p5) ^ random:i(0, 1)
    schedule "tone", iAge * p3, random:i(0.03, 0.09), p4 * (1 - iAge * 0.85), \
             iHz, iHz * 0.9, 0, 0.001, -5, 1.41, 1
    iPing += 1
  od
endin
