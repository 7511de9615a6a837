# The bundled worlds are in English. This one tries the gate on Russian's cases and pronouns.
format: 1
id: pristan
title: Пристань
language: ru
opening: Соль пропала со склада.
start: prichal
heroes: {revizor: {name: Ревизор, hp: 10}}
places:
  prichal: {name: Причал, exits: [sklad]}
  sklad: {name: Склад, exits: [prichal]}
cast: {marfa: {name: Марфа, at: prichal}}
secrets:
  sudno: {truth: Соль увезла «Цапля»., tokens: [Цапля], when: done(sledy)}
  kniga: {truth: Марфа подделала книгу., tokens: [Марфа + подделала], after: [sudno]}
beats:
  sledy: {label: Осмотреть следы, at: prichal, text: Они ведут к воде.}
  chitat: {label: Прочесть книгу, at: sklad, when: done(sledy), text: Вот запись., do: reveal(sudno)}
  vopros: {label: Спросить о книге, with: marfa, when: revealed(sudno), text: Тишина., do: reveal(kniga)}
  otchet: {label: Написать отчёт, at: sklad, when: revealed(kniga), text: Перо скрипит.}
acts: [{id: den, title: День, milestones: {gotov: {title: Отчёт, when: done(otchet)}}}]
endings: {vecher: {title: Вечер, when: reached(gotov), text: Дело закрыто.}}
