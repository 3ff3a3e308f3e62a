/* The files in page/, as the strings that html.c declares. */

.macro embed name, files:vararg
  .globl \name
  .hidden \name
\name:
  .irp file, \files
    .incbin "\file"
  .endr
  .byte 0
.endm

.section .rodata
embed page_template, page.html
embed page_style, page.css
embed page_script, PAGE_SCRIPTS

.section .note.GNU-stack, "", @progbits
