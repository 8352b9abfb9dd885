<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Other programs keep .ron files too, so a session is known by its first word. -->
  <mime-type type="application/x-sudoku-lens-session">
    <comment>Sudoku Lens session</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sudoku-lens"/>
    <magic priority="60"><match type="string" offset="0" value="Session("/></magic>
  </mime-type>
  <mime-type type="application/x-sudoku-puzzle">
    <comment>Sudoku puzzle</comment>
    <icon name="sudoku-lens"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.sdx"/>
    <glob pattern="*.hsol"/>
    <glob pattern="*.opensudoku"/>
    <!-- Scheme's source files have the better claim to this ending. -->
    <glob pattern="*.ss" weight="40"/>
  </mime-type>
  <!-- KSudoku defines this type too, where it is installed. -->
  <mime-type type="application/x-ksudoku">
    <comment>KSudoku game</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.ksudoku"/>
    <magic priority="60"><match type="string" offset="0:256" value="&lt;!DOCTYPE ksudoku"/></magic>
  </mime-type>
</mime-info>
