; Look-ahead peak limiter for the file given with -i. It delays by LOOKAHEAD
; samples; p4 is the gain and p5 the ceiling, both in dB.

sr     = 44100
ksmps  = 1
nchnls = 2
0dbfs  = 1

instr 1
  iAhead = $LOOKAHEAD
  aLeft, aRight ins
  aLeft  *= ampdb(p4)
  aRight *= ampdb(p4)
  kPeak  = max(abs(k(aLeft)), abs(k(aRight)), ampdb(p5))
  kNeed  = 1 - ampdb(p5) / kPeak

  ; Hold the deepest cut for the look-ahead time, then let it go over 60 ms.
  kCut  init 0
  kHold init 0
  kHold -= 1
  if kHold < 0 then
    kCut *= exp(-1 / (0.06 * sr))
  endif
  if kNeed >= kCut * 0.99 then
    kCut  = max(kCut, kNeed)
    kHold = iAhead
  endif

  ; A moving average of the same length reaches the cut as the peak comes out.
  aCut  upsamp kCut
  aGain = 1 - integ:a(aCut - delay:a(aCut, iAhead / sr)) / iAhead
  outs delay:a(aLeft, iAhead / sr) * aGain, delay:a(aRight, iAhead / sr) * aGain
endin
