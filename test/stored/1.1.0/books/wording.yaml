# Every phrase of 1.1.0, with its own name and its blanks.
language: en
title: "[title]"
volume: "[volume] {number}"
puzzleCount: { one: "[puzzleCount] {count}", other: "[puzzleCount] {count}" }
largePrintCount: { one: "[largePrintCount] {count}", other: "[largePrintCount] {count}" }
copyright: "[copyright] {author}"
rights: "[rights]"
permission: "[permission]"
contents: "[contents]"
answers: "[answers]"
puzzle: "[puzzle] {number}"
easy: "[easy]"
medium: "[medium]"
hard: "[hard]"
expert: "[expert]"
answerOn: "[answerOn] {page}, which is too long for a small page"
answerOnShort: "[answerOnShort] {page}"
name: "[name]"
date: "[date]"
wordCount: { one: "[wordCount]", other: "[wordCount] {count}" }
secretHint: { one: "[secretHint] {count}", other: "[secretHint] {count}" }
secretAnswer: "[secretAnswer] {words}"
messageHint: { one: "[messageHint]", other: "[messageHint] {count}" }
messageAnswer: "[messageAnswer] {message}"
howToPlay: "[howToPlay]"
playWords: "[playWords]"
playClues: "[playClues]"
playUnlisted: "[playUnlisted]"
harder: "[harder]"
run: "[run] {directions}"
runAtLevel: "[runAtLevel] {levels} {directions}"
only: "[only] {direction}"
everyWay: "[everyWay]"
right: "[right]"
left: "[left]"
down: "[down]"
up: "[up]"
diagonal: "[diagonal]"
diagonalRight: "[diagonalRight]"
diagonalLeft: "[diagonalLeft]"
downRight: "[downRight]"
upRight: "[upRight]"
downLeft: "[downLeft]"
upLeft: "[upLeft]"
cross: "[cross]"
spaces: "[spaces]"
wrap: "[wrap]"
stuck: "[stuck] {page}"
sampleWord: SEEK
sampleFiller: ZZZZZZ
puzzlesBadge: { one: "[puzzlesBadge]", other: "[puzzlesBadge]" }
largePrint: "[largePrint]"
headline: "[headline]"
blurb: "[blurb]"
wordsToFind: { one: "[wordsToFind] {count}", other: "[wordsToFind] {count}" }
levelRange: "[levelRange] {first} {last}"
answersIncluded: "[answersIncluded]"
