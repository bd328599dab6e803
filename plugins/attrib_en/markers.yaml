# Model-written. docs/cleaning.md says what each kind does.
closing-marks: [the end, finis, fin, end, end of volume, end of vol, end of book, end of part, end of chapter,
  end of the first volume, end of the second volume, end of the third volume, end of the fourth volume]
footnotes: [footnote, footnotes]

wrote: [wrote, writes, said, has written]
separators: [begin forwarded message, forwarded message follows, original message follows]
closings: [regards, best regards, kind regards, kindest regards, warm regards, warmest regards, with regards,
  with best regards, with kind regards, thanks and regards, thanks & regards, rgds, best, all the best, best wishes,
  with best wishes, sincerely, sincerely yours, yours, yours sincerely, yours faithfully, yours truly,
  very truly yours, respectfully, cordially, warmly, cheers, love, with love, much love, lots of love]
thanks: [thanks, thank you, many thanks, thanks again, thanks a lot, thanks so much, thanks in advance,
  thank you very much, thx, thxs, thanx, tks, take care, talk soon, see you]
postscripts: [ps, p.s, pps, p.p.s, nb, n.b, btw, fyi]
footers: [sent from my iphone, sent from my ipad, sent from my android, sent from my blackberry, sent from my samsung,
  sent from my galaxy, sent from my phone, sent from my mobile, sent from my smartphone, sent from outlook,
  sent from mail for windows, sent from yahoo mail, sent with proton mail, get outlook for, "do you yahoo!?",
  get your free download of msn, please consider the environment before printing,
  you received this message because you are subscribed]
disclaimers: [intended recipient, intended recipients, intended only for, intended solely for, intended for the sole use,
  sole use of, named addressee, to whom it is addressed, to whom they are addressed, may contain confidential,
  may contain privileged, may contain information, contains confidential, confidential and privileged,
  privileged and confidential, confidential and/or privileged, confidential and may, is confidential and,
  are confidential and, legally privileged, strictly prohibited, message in error, e-mail in error, email in error,
  communication in error, transmission in error, received this in error, received it in error, notify the sender,
  contact the sender, delete all copies, destroy all copies, and any attachments, including any attachments,
  any files transmitted with it, confidentiality notice, unauthorized use, unauthorised use, unauthorized review,
  accepts no liability, do not necessarily represent, solely those of the author]

# People sign with these. Short forms that merely begin the name (Chris, Alex) need no entry.
nicknames: [andrew andy drew, anthony tony, barbara barb, catherine cathy kate katie, charles charlie chuck,
  daniel danny, david dave, deborah debbie, edward eddie ted, elizabeth liz beth betsy lisa, frances fran,
  francis frank, gerald jerry, henry harry hank, jacob jake, james jim jimmy jamie, jennifer jenny, john jack johnny,
  joseph joe joey, judith judy, katherine kathy kate katie, kathleen kathy, kenneth kenny, lawrence larry,
  margaret maggie meg peggy, michael mike mick, nicholas nick, patricia patty trish, peter pete, rebecca becky,
  richard rick dick, robert bob bobby, ronald ronnie, sandra sandy, stephen steve, susan sue susie, theodore ted,
  thomas tom tommy, victoria vicky, william bill billy]
