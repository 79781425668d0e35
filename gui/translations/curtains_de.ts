<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>AwayNotice</name>
    <message>
        <source>Find them by address</source>
        <translation>Per Adresse suchen</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Play on without them</source>
        <translation>Trotzdem weiterspielen</translation>
    </message>
    <message>
        <source>Call it off…</source>
        <translation>Abbrechen…</translation>
    </message>
    <message>
        <source>Finish against bots</source>
        <translation>Gegen Bots zu Ende spielen</translation>
    </message>
    <message>
        <source>This machine is at {address}.</source>
        <translation>Dieser Rechner ist unter {address} erreichbar.</translation>
    </message>
    <message>
        <source>Waiting for {names}. The game goes on as soon as they are back.</source>
        <translation>Wir warten auf {names}. Sobald alle da sind, geht es weiter.</translation>
    </message>
    <message>
        <source>This machine has been out of the game since step {step}. {reason}</source>
        <translation>Dieser Rechner ist seit Schritt {step} aus dem Spiel. {reason}</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>It is your turn.</source>
        <translation>Du bist am Zug.</translation>
    </message>
</context>
<context>
    <name>Brothers</name>
    <message>
        <source>Free your secret brother bar by bar, and bluff so that nobody sees it coming.</source>
        <translation>Befreie deinen Bruder Stab für Stab, ohne dass es jemand merkt.</translation>
    </message>
    <message>
        <source>He’s not mine!</source>
        <translation>Nicht meiner!</translation>
    </message>
    <message>
        <source>I saw that.</source>
        <translation>Erwischt!</translation>
    </message>
    <message>
        <source>Who, me?</source>
        <translation>Wer, ich?</translation>
    </message>
    <message>
        <source>Bar him up!</source>
        <translation>Gitter davor!</translation>
    </message>
    <message>
        <source>Nice try.</source>
        <translation>Netter Versuch.</translation>
    </message>
    <message>
        <source>1 to 6</source>
        <translation>1 bis 6</translation>
    </message>
    <message>
        <source>Take a bar from a window, or put it there</source>
        <translation>Einen Stab aus einem Fenster nehmen oder dort einsetzen</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>Pfeile, Enter</translation>
    </message>
    <message>
        <source>The same, with a cursor</source>
        <translation>Dasselbe mit einem Cursor</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>Ausbrechen</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Die Idee</translation>
    </message>
    <message>
        <source>Six convicts sit behind bars. Your secret card names one of them: he is your brother, and you win by getting him out first.</source>
        <translation>Sechs Sträflinge sitzen hinter Gittern. Deine geheime Karte zeigt einen von ihnen: Er ist dein Bruder, und du gewinnst, wenn er als Erster draußen ist.</translation>
    </message>
    <message>
        <source>Everyone can move any bar. As soon as the others guess who your brother is, they will wall him in, so keep them guessing.</source>
        <translation>Jeder darf jeden Stab bewegen. Sobald die anderen ahnen, wer dein Bruder ist, mauern sie ihn ein. Lass sie also im Dunkeln tappen.</translation>
    </message>
    <message>
        <source>With two players, each holds two cards and must free both men at once.</source>
        <translation>Zu zweit hat jeder zwei Karten und muss beide Männer gleichzeitig befreien.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>The die rolls by itself. Its number is how many bars you handle.</source>
        <translation>Der Würfel rollt von selbst. Er sagt dir, wie viele Stäbe du in die Hand nimmst.</translation>
    </message>
    <message>
        <source>The first bar leaves the game. Each of the others goes from any window to another one. So a 4 means one bar out and three moved.</source>
        <translation>Der erste Stab geht aus dem Spiel. Jeder weitere wandert von einem beliebigen Fenster in ein anderes. Eine 4 heißt also: einer raus, drei versetzt.</translation>
    </message>
    <message>
        <source>The policeman’s cap means that a guard is passing, and you miss the turn.</source>
        <translation>Bei der Polizeimütze kommt gerade ein Wärter vorbei, und du setzt aus.</translation>
    </message>
    <message>
        <source>Getting out</source>
        <translation>Der Ausbruch</translation>
    </message>
    <message>
        <source>If your roll is at least the number of bars in front of your brother, press Break out. They all go, and your card is turned up.</source>
        <translation>Würfelst du mindestens so viel, wie dein Bruder Stäbe vor sich hat, drück auf „Ausbrechen“. Alle fliegen raus, und deine Karte wird aufgedeckt.</translation>
    </message>
    <message>
        <source>You are also through if anyone’s turn ends with your brother’s window empty. Your machine answers for you, and proves its answer without showing your card.</source>
        <translation>Geschafft hast du es auch, wenn das Fenster deines Bruders nach irgendeinem Zug leer ist. Dein Rechner antwortet für dich und beweist seine Antwort, ohne deine Karte zu zeigen.</translation>
    </message>
    <message>
        <source>A freed man’s window takes no more bars. The others play on for the remaining places, unless the table plays only to the first winner.</source>
        <translation>In das Fenster eines Befreiten kommt kein Stab mehr. Die anderen spielen die übrigen Plätze aus, außer der Tisch spielt nur bis zum ersten Sieg.</translation>
    </message>
    <message>
        <source>Bluffing</source>
        <translation>Bluffen</translation>
    </message>
    <message>
        <source>A window with five bars or fewer is flagged, because one roll could clear it. If he is not your man, bar him up again.</source>
        <translation>Ein Fenster mit höchstens fünf Stäben bekommt ein Fähnchen, denn ein Wurf könnte es leeren. Ist es nicht dein Mann, vergittere ihn wieder.</translation>
    </message>
    <message>
        <source>Help a stranger now and then, put a bar on your own window with a sigh, and say whatever you like in the chat. The end shows who was bluffing.</source>
        <translation>Hilf ab und zu einem Fremden, setz seufzend einen Stab ins eigene Fenster und erzähl im Chat, was du willst. Am Ende zeigt sich, wer geblufft hat.</translation>
    </message>
</context>
<context>
    <name>BrothersBoard</name>
    <message>
        <source>The prison wall</source>
        <translation>Die Gefängnismauer</translation>
    </message>
    <message>
        <source>Your secret cards</source>
        <translation>Deine geheimen Karten</translation>
    </message>
    <message>
        <source>Break out!</source>
        <translation>Ausbrechen!</translation>
    </message>
    <message>
        <source>{convict} is free</source>
        <translation>{convict} ist frei</translation>
    </message>
    <message>
        <source>{convict}, bars: {count}</source>
        <translation>{convict}, Stäbe: {count}</translation>
    </message>
    <message>
        <source>Your turn: the die is rolling.</source>
        <translation>Dein Zug: Der Würfel rollt.</translation>
    </message>
    <message>
        <source>Hint: break out!</source>
        <translation>Tipp: Brich aus!</translation>
    </message>
    <message>
        <source>Put the bar on another window.</source>
        <translation>Setz den Stab in ein anderes Fenster.</translation>
    </message>
    <message>
        <source>You rolled a {number}: break out if you can, or take one bar out.</source>
        <translation>Eine {number}! Brich aus, wenn du kannst, oder nimm einen Stab heraus.</translation>
    </message>
    <message>
        <source>You rolled a 1: take one bar out of the game.</source>
        <translation>Eine 1! Nimm einen Stab aus dem Spiel.</translation>
    </message>
    <message>
        <source>You rolled a {number}: first take one bar out of the game.</source>
        <translation>Eine {number}! Nimm zuerst einen Stab aus dem Spiel.</translation>
    </message>
    <message>
        <source>Now move a bar to another window ({left} to go).</source>
        <translation>Versetz jetzt einen Stab in ein anderes Fenster (noch {left}).</translation>
    </message>
    <message>
        <source>This is the brother you must free. Press and hold the card, or Space, to peek. Tell nobody!</source>
        <translation>Diesen Bruder musst du befreien. Halte zum Spicken die Karte oder die Leertaste gedrückt. Verrat es keinem!</translation>
    </message>
    <message>
        <source>You must free both of these. Press and hold them, or Space, to peek. Tell nobody!</source>
        <translation>Diese beiden musst du befreien. Halte zum Spicken die Karten oder die Leertaste gedrückt. Verrat es keinem!</translation>
    </message>
    <message>
        <source>A flag means that one roll could free him. If he is not yours, bar him up again!</source>
        <translation>Ein Fähnchen heißt: Ein Wurf könnte ihn befreien. Ist er nicht deiner, vergittere ihn wieder!</translation>
    </message>
    <message>
        <source>If your roll covers all your brother’s bars, break out and show your card.</source>
        <translation>Reicht dein Wurf für alle Stäbe deines Bruders, brich aus und zeig deine Karte.</translation>
    </message>
    <message>
        <source>Click a window to take a bar out. Always helping your own man gives him away!</source>
        <translation>Klick auf ein Fenster, um einen Stab zu entfernen. Wer immer nur dem eigenen Mann hilft, verrät ihn!</translation>
    </message>
    <message>
        <source>The rest of your roll moves bars: click one window and then another, or drag.</source>
        <translation>Mit dem Rest des Wurfs versetzt du Stäbe: Klick erst ein Fenster an, dann ein anderes, oder zieh mit der Maus.</translation>
    </message>
    <message>
        <source>Your roll is used up. Confirm your move, or undo it.</source>
        <translation>Dein Wurf ist verbraucht. Bestätige den Zug oder nimm ihn zurück.</translation>
    </message>
    <message>
        <source>This roll is not enough to free your brother.</source>
        <translation>Dieser Wurf reicht nicht, um deinen Bruder zu befreien.</translation>
    </message>
</context>
<context>
    <name>CallingOff</name>
    <message>
        <source>It stays unfinished, and nobody wins by having gone away. You cannot return to it. Against bots you keep your cards and the board, the other cards are dealt afresh, and the result counts for nothing.</source>
        <translation>Es bleibt unbeendet, und niemand gewinnt durchs Verschwinden. Du kannst nicht zurückkehren. Gegen Bots behältst du deine Karten und das Brett, die übrigen Karten werden neu verteilt, und das Ergebnis zählt nicht.</translation>
    </message>
    <message>
        <source>Call the game off?</source>
        <translation>Das Spiel abbrechen?</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation>Weiter warten</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Spiel abbrechen</translation>
    </message>
    <message>
        <source>Finish against bots</source>
        <translation>Gegen Bots zu Ende spielen</translation>
    </message>
</context>
<context>
    <name>CastleMap</name>
    <message>
        <source>Map of the castle</source>
        <translation>Plan des Schlosses</translation>
    </message>
</context>
<context>
    <name>ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Nobody has said a word yet.</source>
        <translation>Noch ist es still.</translation>
    </message>
    <message>
        <source>Chat message</source>
        <translation>Chatnachricht</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>Sag etwas&#xa0;…</translation>
    </message>
    <message>
        <source>{name} (watching)</source>
        <translation>{name} (schaut zu)</translation>
    </message>
</context>
<context>
    <name>Checking</name>
    <message>
        <source>Checking the record</source>
        <translation>Die Aufzeichnung wird geprüft</translation>
    </message>
    <message>
        <source>Every signature, shuffle, roll and move is being checked again.</source>
        <translation>Jede Signatur, jedes Mischen, jeder Wurf und jeder Zug wird noch einmal geprüft.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This record is damaged</source>
        <translation>Diese Aufzeichnung ist beschädigt</translation>
    </message>
    <message>
        <source>The record cannot be read</source>
        <translation>Die Aufzeichnung ist nicht lesbar</translation>
    </message>
    <message>
        <source>This record needs a newer copy</source>
        <translation>Diese Aufzeichnung braucht eine neuere Version</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Your coach</source>
        <translation>Dein Trainer</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
</context>
<context>
    <name>CoachingBoard</name>
    <message>
        <source>Press the orange button to make the cutters.</source>
        <translation>Drück auf den orangen Knopf, um die Drahtschere zu basteln.</translation>
    </message>
    <message>
        <source>Now click the green ring at the end of the arrow.</source>
        <translation>Klick jetzt auf den grünen Ring am Ende des Pfeils.</translation>
    </message>
    <message>
        <source>Click POW {number}, in the orange ring.</source>
        <translation>Klick auf Ausbrecher {number} im orangen Ring.</translation>
    </message>
    <message>
        <source>Click your card at the right, and play it.</source>
        <translation>Klick rechts auf deine Karte und spiel sie aus.</translation>
    </message>
    <message>
        <source>End your turn.</source>
        <translation>Beende deinen Zug.</translation>
    </message>
    <message>
        <source>Make wire cutters</source>
        <translation>Drahtschere basteln</translation>
    </message>
    <message>
        <source>Get through the wire</source>
        <translation>Durch den Zaun kommen</translation>
    </message>
    <message>
        <source>Reach a flag</source>
        <translation>Eine Fahne erreichen</translation>
    </message>
    <message>
        <source>There is more to find: ropes, keys, passes and tunnels. The rules tell it all.</source>
        <translation>Es gibt noch mehr zu entdecken: Seile, Schlüssel, Ausweise und Tunnel. Alles steht in den Regeln.</translation>
    </message>
    <message>
        <source>The blue men are your prisoners of war, or POWs. Get two out to win. One is free already. Number 1 waits at the wire with nothing to cut it, and the red figure is his risk of arrest.</source>
        <translation>Die Blauen sind deine Ausbrecher. Sind zwei draußen, gewinnst du. Einer ist schon frei. Nummer 1 wartet ohne Werkzeug am Zaun; die rote Zahl ist das Risiko einer Festnahme.</translation>
    </message>
    <message>
        <source>The Guards slept through your turn. Real ones will give chase!</source>
        <translation>Die Wachen haben verschlafen. Echte nehmen die Verfolgung auf!</translation>
    </message>
    <message>
        <source>Two POWs in rooms with the same round sign can make that equipment. Afterwards they go back to the Appel area, in the middle of the yard.</source>
        <translation>Zwei Ausbrecher in Räumen mit demselben runden Zeichen basteln diese Ausrüstung. Danach gehen sie zurück auf den Appellplatz in der Mitte des Hofs.</translation>
    </message>
    <message>
        <source>He is free, and it cost your Escape Kit. You win when this round is over.</source>
        <translation>Er ist frei, und das hat dein Fluchtpaket gekostet. Am Ende dieser Runde gewinnst du.</translation>
    </message>
    <message>
        <source>The roll takes you no further, but you hold a card. It lies face down, so that your neighbour cannot read it.</source>
        <translation>Weiter reicht der Wurf nicht, aber du hast noch eine Karte. Sie liegt verdeckt, damit nebenan niemand mitliest.</translation>
    </message>
    <message>
        <source>That is all for this turn. Until you end it, Undo takes your moves back.</source>
        <translation>Mehr geht in diesem Zug nicht. Bis du ihn beendest, nimmt „Zurück“ deine Bewegungen zurück.</translation>
    </message>
    <message>
        <source>My plan needed POW 1 and the wire. Undo your move, start again, or play on as you like.</source>
        <translation>Mein Plan brauchte Ausbrecher 1 und den Zaun. Nimm den Zug zurück, fang von vorn an oder spiel frei weiter.</translation>
    </message>
    <message>
        <source>It takes two men to make cutters, in a room with the cutters sign. Each step costs one of the movement points (MP) that you rolled.</source>
        <translation>Für eine Drahtschere braucht es zwei Mann in einem Raum mit ihrem Zeichen. Jeder Schritt kostet einen der gewürfelten Bewegungspunkte (BP).</translation>
    </message>
    <message>
        <source>The flag is within reach. An escape also takes an Escape Kit: you have been given one, but in a real game you assemble it first.</source>
        <translation>Die Fahne ist in Reichweite. Zur Flucht gehört auch ein Fluchtpaket: Hier hast du schon eins, im echten Spiel stellst du es erst zusammen.</translation>
    </message>
    <message>
        <source>One roll can be shared among your men. Going through the wire spends the cutters, and leaves a gap that Guards can use too.</source>
        <translation>Einen Wurf darfst du auf mehrere Männer verteilen. Der Zaun kostet die Drahtschere, und durch die Lücke kommen auch die Wachen.</translation>
    </message>
    <message>
        <source>Keep running for the flag. Point at a space before you click, to see the risk of arrest there.</source>
        <translation>Lauf weiter zur Fahne. Zeig vor dem Klick auf ein Feld, dann siehst du das Risiko einer Festnahme dort.</translation>
    </message>
</context>
<context>
    <name>Colditz</name>
    <message>
        <source>Interrupt</source>
        <translation>Kontern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abwerfen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ausspielen</translation>
    </message>
    <message>
        <source>There is nobody to play it on now.</source>
        <translation>Dafür kommt gerade niemand infrage.</translation>
    </message>
    <message>
        <source>Send him here</source>
        <translation>Hierher schicken</translation>
    </message>
    <message>
        <source>{name}: {item}</source>
        <translation>{name} verliert {item}</translation>
    </message>
    <message>
        <source>Click the POW to play the card on.</source>
        <translation>Klick auf den Ausbrecher, für den die Karte gilt.</translation>
    </message>
    <message>
        <source>Choose the cell to open.</source>
        <translation>Wähle die Zelle, die aufgeht.</translation>
    </message>
    <message>
        <source>Click the room that he goes to.</source>
        <translation>Klick auf den Raum, in den er geht.</translation>
    </message>
    <message>
        <source>Click the safe area that he goes to.</source>
        <translation>Klick auf den Schlupfwinkel, in den er geht.</translation>
    </message>
    <message>
        <source>Click the Guard to send away.</source>
        <translation>Klick auf die Wache, die du wegschickst.</translation>
    </message>
    <message>
        <source>Choose what to confiscate.</source>
        <translation>Wähle, was du beschlagnahmst.</translation>
    </message>
    <message>
        <source>Click the POW who runs for it.</source>
        <translation>Klick auf den Ausbrecher, der losrennt.</translation>
    </message>
    <message>
        <source>He needs {mp} from {dice} dice, which average {mean}. If he fails, you are out.</source>
        <translation>Er braucht {mp} mit {dice} Würfeln, im Schnitt fallen {mean}. Scheitert er, bist du raus.</translation>
    </message>
    <message>
        <source>He has no way to a target. If he tries, you are out.</source>
        <translation>Er hat keinen Weg zu einem Fluchtziel. Versucht er es, bist du raus.</translation>
    </message>
    <message>
        <source>Do or die!</source>
        <translation>Alles oder nichts!</translation>
    </message>
    <message>
        <source>Not opened</source>
        <translation>Nicht aufgedeckt</translation>
    </message>
    <message>
        <source>POWs escaped: {count}</source>
        <translation>Entkommen: {count}</translation>
    </message>
    <message>
        <source>No cards</source>
        <translation>Keine Karten</translation>
    </message>
    <message>
        <source>The routes of the escapes</source>
        <translation>Die Wege der Entkommenen</translation>
    </message>
    <message>
        <source>Chance that a general search finds him: {percent}%.</source>
        <translation>Risiko, bei einer Razzia gefunden zu werden: {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>Safe from Guards while his side has no equipment.</source>
        <translation>Sicher vor Wachen, solange seine Seite keine Ausrüstung hat.</translation>
    </message>
    <message>
        <source>Safe from arrest.</source>
        <translation>Sicher vor Festnahme.</translation>
    </message>
    <message>
        <source>No Guard can reach him there.</source>
        <translation>Dort erreicht ihn keine Wache.</translation>
    </message>
    <message>
        <source>Risk of arrest: {percent}%. A Guard needs {mp} MP.</source>
        <translation>Risiko einer Festnahme: {percent}&#xa0;%. Eine Wache braucht {mp} BP.</translation>
    </message>
    <message>
        <source>{mp} MP, {items}</source>
        <translation>{mp} BP, {items}</translation>
    </message>
    <message>
        <source>{mp} MP</source>
        <translation>{mp} BP</translation>
    </message>
    <message>
        <source>Chance of rolling that much: {percent}%.</source>
        <translation>Chance auf einen so hohen Wurf: {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>Too far for this turn, by {mp} MP.</source>
        <translation>Für diesen Zug {mp} BP zu weit.</translation>
    </message>
    <message>
        <source>Arrests this POW.</source>
        <translation>Nimmt diesen Ausbrecher fest.</translation>
    </message>
    <message>
        <source>Forces an arrest, which takes this Guard away.</source>
        <translation>Erzwingt eine Festnahme und holt so die Wache vom Plan.</translation>
    </message>
    <message>
        <source>He escapes!</source>
        <translation>Er entkommt!</translation>
    </message>
    <message>
        <source>Room with a round sign</source>
        <translation>Raum mit rundem Zeichen</translation>
    </message>
    <message>
        <source>Two POWs make a rope, a key, a pass or wire cutters.</source>
        <translation>Zwei Ausbrecher basteln Seil, Schlüssel, Ausweis oder Drahtschere.</translation>
    </message>
    <message>
        <source>Room with a square sign</source>
        <translation>Raum mit eckigem Zeichen</translation>
    </message>
    <message>
        <source>Food, documents, compass and disguise make a kit.</source>
        <translation>Proviant, Papiere, Kompass und Verkleidung ergeben ein Fluchtpaket.</translation>
    </message>
    <message>
        <source>POW</source>
        <translation>Ausbrecher</translation>
    </message>
    <message>
        <source>A percentage over his head is his risk of arrest.</source>
        <translation>Die Prozentzahl über ihm ist das Risiko einer Festnahme.</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Wache</translation>
    </message>
    <message>
        <source>Arrests a POW by stepping onto him.</source>
        <translation>Zieht auf einen Ausbrecher und nimmt ihn fest.</translation>
    </message>
    <message>
        <source>Escape Attempt marker</source>
        <translation>Fluchtspur</translation>
    </message>
    <message>
        <source>That side’s POWs cross for nothing. So do Guards.</source>
        <translation>Diese Seite kommt hier umsonst durch. Wachen auch.</translation>
    </message>
    <message>
        <source>Within reach</source>
        <translation>In Reichweite</translation>
    </message>
    <message>
        <source>The picked pawn can move here.</source>
        <translation>Die gewählte Figur kommt bis hierher.</translation>
    </message>
    <message>
        <source>Within reach, at a price</source>
        <translation>Erreichbar, aber nicht umsonst</translation>
    </message>
    <message>
        <source>Getting here spends equipment.</source>
        <translation>Der Weg hierher kostet Ausrüstung.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Your first escape</source>
        <translation>Deine erste Flucht</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>Schlafmütze</translation>
    </message>
    <message>
        <source>Make ropes and keys, dodge the Guards, and get two men out.</source>
        <translation>Bastle Seile, narre die Wachen und bring zwei Mann aus dem Schloss.</translation>
    </message>
    <message>
        <source>Just a stroll.</source>
        <translation>Ich spaziere nur.</translation>
    </message>
    <message>
        <source>Halt!</source>
        <translation>Halt!</translation>
    </message>
    <message>
        <source>What tunnel?</source>
        <translation>Welcher Tunnel?</translation>
    </message>
    <message>
        <source>Need a rope!</source>
        <translation>Seil gesucht!</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>1 to 8</source>
        <translation>1 bis 8</translation>
    </message>
    <message>
        <source>Pick the POW with that number</source>
        <translation>Den Ausbrecher mit dieser Nummer wählen</translation>
    </message>
    <message>
        <source>Go to your next pawn, or the next marked choice</source>
        <translation>Zur nächsten eigenen Figur oder zur nächsten Markierung</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>Pfeile, Enter</translation>
    </message>
    <message>
        <source>Move the cursor, and click there</source>
        <translation>Den Cursor bewegen und dort klicken</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Reach the buttons</source>
        <translation>Zu den Knöpfen springen</translation>
    </message>
    <message>
        <source>Open your cards to play one, or put them away</source>
        <translation>Karten zum Ausspielen öffnen oder wieder wegstecken</translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, show the whole map</source>
        <translation>Vergrößern, verkleinern, ganzen Plan zeigen</translation>
    </message>
    <message>
        <source>Shift and arrows</source>
        <translation>Umschalt und Pfeile</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ausschnitt verschieben</translation>
    </message>
    <message>
        <source>In the tunnel: {price}</source>
        <translation>Im Tunnel: {price}</translation>
    </message>
    <message>
        <source>There is more than one way there. Which does he take?</source>
        <translation>Mehrere Wege führen dorthin. Welcher soll es sein?</translation>
    </message>
    <message>
        <source>Remove the marker</source>
        <translation>Spur beseitigen</translation>
    </message>
    <message>
        <source>He passes a marker of {name}. While it lies there, Guards can follow.</source>
        <translation>Die Wache kommt an einer Fluchtspur von {name} vorbei. Solange die dort liegt, können Wachen ihr folgen.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Liegen lassen</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>Rounds left: {count}</source>
        <translation>Noch {count} Runden</translation>
    </message>
    <message>
        <source>Look for an interrupt</source>
        <translation>Konter suchen</translation>
    </message>
    <message>
        <source>Let it happen</source>
        <translation>Geschehen lassen</translation>
    </message>
    <message>
        <source>The arrest costs you one piece of equipment. Which do you forfeit?</source>
        <translation>Die Festnahme kostet dich ein Stück Ausrüstung. Was gibst du ab?</translation>
    </message>
    <message>
        <source>Post a Guard here</source>
        <translation>Wache hier aufstellen</translation>
    </message>
    <message>
        <source>Click posts to place Guards. Inside: {inner} of {wanted}. Outside: {outer} ({low} to {high}).</source>
        <translation>Klick auf Posten, um Wachen aufzustellen. Innen: {inner} von {wanted}. Außen: {outer} ({low} bis {high}).</translation>
    </message>
    <message>
        <source>Post them for me</source>
        <translation>Für mich aufstellen</translation>
    </message>
    <message>
        <source>Keep {total} and draw a card</source>
        <translation>{total} behalten, Karte ziehen</translation>
    </message>
    <message>
        <source>Keep {total}</source>
        <translation>{total} behalten</translation>
    </message>
    <message>
        <source>A double! You may roll again and add it to your {total}.</source>
        <translation>Pasch! Du darfst noch einmal würfeln und zu deiner {total} addieren.</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Weiterwürfeln</translation>
    </message>
    <message>
        <source>{name} offers you a gift: {give}.</source>
        <translation>{name} möchte dir {give} schenken.</translation>
    </message>
    <message>
        <source>{name} asks you for {take}.</source>
        <translation>{name} bittet dich um {take}.</translation>
    </message>
    <message>
        <source>{name} offers you {give} in exchange for {take}.</source>
        <translation>{name} bietet dir {give} im Tausch gegen {take}.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>A Guard has caught {what}. Only a Bribe can stop the arrest.</source>
        <translation>Eine Wache hat {what} erwischt. Jetzt hilft nur noch „Bestechung“.</translation>
    </message>
    <message>
        <source>{what} is about to be shot. Only a Talisman can save him.</source>
        <translation>Auf {what} wird angelegt. Nur ein „Talisman“ kann ihn retten.</translation>
    </message>
    <message>
        <source>{what} is being detained. Only a Talisman can stop it.</source>
        <translation>{what} wird abgeführt. Jetzt hilft nur noch ein „Talisman“.</translation>
    </message>
    <message>
        <source>A search has found {what}. Only an Advance Warning can stop it.</source>
        <translation>Die Kontrolle hat {what} aufgespürt. Jetzt hilft nur noch „Vorwarnung“.</translation>
    </message>
    <message>
        <source>You are about to lose {what}. Only an Advance Warning can stop it.</source>
        <translation>Du verlierst gleich {what}. Jetzt hilft nur noch „Vorwarnung“.</translation>
    </message>
    <message>
        <source>The {what} tunnel is found. Only an Advance Warning can hide it.</source>
        <translation>Der Tunnel „{what}“ fliegt auf. Jetzt hilft nur noch „Vorwarnung“.</translation>
    </message>
    <message>
        <source>Send him to the Appel</source>
        <translation>Zum Appell schicken</translation>
    </message>
    <message>
        <source>Appel! Click each POW who obeys. Any who stay away risk a general search.</source>
        <translation>Appell! Klick auf jeden Ausbrecher, der antritt. Wer wegbleibt, riskiert eine Razzia.</translation>
    </message>
    <message>
        <source>All obey</source>
        <translation>Alle treten an</translation>
    </message>
    <message>
        <source>The rest stay away</source>
        <translation>Der Rest bleibt weg</translation>
    </message>
    <message>
        <source>Your Appel was refused. Roll to move, or order a general search.</source>
        <translation>Dein Appell wurde verweigert. Würfle zum Ziehen oder ordne eine Razzia an.</translation>
    </message>
    <message>
        <source>It is your turn. Roll the dice.</source>
        <translation>Du bist am Zug. Würfle!</translation>
    </message>
    <message>
        <source>The {name} tunnel collapses unless you end your turn with two POWs in it.</source>
        <translation>Der Tunnel „{name}“ stürzt ein, wenn am Zugende nicht zwei Ausbrecher darin sind.</translation>
    </message>
    <message>
        <source>One more POW can escape on that kit in this turn. Movement points (MP): {mp}.</source>
        <translation>In diesem Zug reicht das Paket für noch einen Ausbrecher. Bewegungspunkte (BP): {mp}.</translation>
    </message>
    <message>
        <source>You hold a card too many. Play or discard one, and end your turn.</source>
        <translation>Du hast eine Karte zu viel. Spiel eine aus oder wirf eine ab und beende den Zug.</translation>
    </message>
    <message>
        <source>You have no movement points left. End your turn.</source>
        <translation>Du hast keine Bewegungspunkte mehr. Beende deinen Zug.</translation>
    </message>
    <message>
        <source>Click a lit space to move him there. Movement points (MP): {mp}.</source>
        <translation>Klick auf ein helles Feld, um dorthin zu ziehen. Bewegungspunkte (BP): {mp}.</translation>
    </message>
    <message>
        <source>Click a Guard to move him, or a post to man it. Movement points (MP): {mp}.</source>
        <translation>Klick auf eine Wache oder einen freien Posten. Bewegungspunkte (BP): {mp}.</translation>
    </message>
    <message>
        <source>Click one of your POWs to move him. Movement points (MP): {mp}.</source>
        <translation>Klick auf einen deiner Ausbrecher. Bewegungspunkte (BP): {mp}.</translation>
    </message>
    <message>
        <source>Play or discard a card</source>
        <translation>Karte spielen oder abwerfen</translation>
    </message>
    <message>
        <source>General search</source>
        <translation>Razzia</translation>
    </message>
    <message>
        <source>Call him to the office</source>
        <translation>In die Kommandantur rufen</translation>
    </message>
    <message>
        <source>Make {item}</source>
        <translation>Bastle {item}</translation>
    </message>
    <message>
        <source>Assemble an Escape Kit</source>
        <translation>Fluchtpaket schnüren</translation>
    </message>
    <message>
        <source>Stranded: give him up</source>
        <translation>Sitzt fest: sich stellen</translation>
    </message>
    <message>
        <source>Free a POW from inner solitary</source>
        <translation>Aus der Einzelhaft holen (innen)</translation>
    </message>
    <message>
        <source>Free a POW from outer solitary</source>
        <translation>Aus der Einzelhaft holen (außen)</translation>
    </message>
    <message>
        <source>Click the first of the two POWs who make it.</source>
        <translation>Klick auf den ersten der beiden Bastler.</translation>
    </message>
    <message>
        <source>Click the second POW.</source>
        <translation>Klick auf den zweiten Ausbrecher.</translation>
    </message>
    <message>
        <source>Spare him</source>
        <translation>Ohne ihn</translation>
    </message>
    <message>
        <source>Click the POW who supplies this part of the kit: {component}.</source>
        <translation>Klick auf den Ausbrecher, der diesen Teil des Pakets besorgt: {component}.</translation>
    </message>
    <message>
        <source>Discovered</source>
        <translation>Entdeckt</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Die Idee</translation>
    </message>
    <message>
        <source>One player is the Security Officer, who commands the Guards. Each of the others is an Escape Officer, with a handful of prisoners of war: POWs.</source>
        <translation>Einer von euch ist der Wachoffizier und befehligt die Wachen. Alle anderen sind Fluchtoffiziere mit je einer Handvoll Kriegsgefangener: den Ausbrechern.</translation>
    </message>
    <message>
        <source>An Escape Officer wins by getting two POWs to the flags at the edge of the map. That round is played out, so others can still share the win. The Security Officer wins if the rounds run out first.</source>
        <translation>Ein Fluchtoffizier gewinnt, wenn er zwei Ausbrecher zu den Fahnen am Rand des Plans bringt. Die Runde wird zu Ende gespielt, andere können also noch mitgewinnen. Gehen vorher die Runden aus, gewinnt der Wachoffizier.</translation>
    </message>
    <message>
        <source>Point at anything on the map to learn what it is, or open the legend. Scroll to zoom, and drag to look around.</source>
        <translation>Zeig auf etwas auf dem Plan, um zu erfahren, was es ist, oder öffne die Legende. Mit dem Mausrad zoomst du, durch Ziehen siehst du dich um.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Roll two dice, and share the total among your pawns as movement points (MP), one for each step. Click a pawn, and then a lit space. Pawns block each other, and nobody stops in or before a doorway.</source>
        <translation>Wirf zwei Würfel und verteile die Summe als Bewegungspunkte (BP) auf deine Figuren, einen pro Schritt. Klick auf eine Figur und dann auf ein helles Feld. Figuren versperren einander den Weg, und in oder vor einem Durchgang bleibt niemand stehen.</translation>
    </message>
    <message>
        <source>After a double you may roll again and add, twice at most. Each double also lets you free a POW from solitary for 1 MP. A total of 5 or less draws a card.</source>
        <translation>Nach einem Pasch darfst du weiterwürfeln und addieren, höchstens zweimal. Pro Pasch kannst du außerdem für 1 BP einen Ausbrecher aus der Einzelhaft holen. Bei einer Summe bis 5 ziehst du eine Karte.</translation>
    </message>
    <message>
        <source>You can undo moves until you end the turn, roll, play a card or put a question to another player.</source>
        <translation>Bewegungen kannst du zurücknehmen, bis du den Zug beendest, würfelst, eine Karte spielst oder jemand anderem eine Frage stellst.</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>A door takes a key, an inspection point a pass, a drop one or two ropes, and the wire takes cutters. Two POWs in rooms with the same round sign make that item, and return to the Appel area.</source>
        <translation>Eine Tür kostet einen Schlüssel, eine Kontrolle einen Ausweis, ein Abstieg ein oder zwei Seile und der Zaun eine Drahtschere. Zwei Ausbrecher in Räumen mit demselben runden Zeichen basteln den Gegenstand und kehren auf den Appellplatz zurück.</translation>
    </message>
    <message>
        <source>Ropes and cutters leave your marker, and your other POWs follow for nothing. So do Guards, who may remove it as they pass. In your turn you can trade with the other Escape Officers.</source>
        <translation>Seil und Drahtschere hinterlassen deine Fluchtspur, und deine anderen Ausbrecher folgen ihr umsonst. Die Wachen aber auch, und sie dürfen die Spur dabei beseitigen. In deinem Zug kannst du mit den anderen Fluchtoffizieren tauschen.</translation>
    </message>
    <message>
        <source>An escape uses up your Escape Kit, though two POWs can share it in one turn. For a new kit, have a POW at each of the four square signs.</source>
        <translation>Eine Flucht verbraucht dein Fluchtpaket, doch im selben Zug können es sich zwei Ausbrecher teilen. Für ein neues brauchst du je einen Ausbrecher bei den vier eckigen Zeichen.</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Wachen</translation>
    </message>
    <message>
        <source>Guards come from the Barracks to any vacant post for 1 MP. They need no keys or passes, but enter a room or a safe area only where there is a marker.</source>
        <translation>Für 1 BP kommt eine Wache aus der Kaserne auf einen freien Posten. Wachen brauchen weder Schlüssel noch Ausweis, betreten Räume und Schlupfwinkel aber nur, wenn dort eine Fluchtspur liegt.</translation>
    </message>
    <message>
        <source>A Guard arrests a POW by stepping onto him, and goes to the office for the rest of the turn. In the inner courtyard, off the posts, he may do so only if that side holds equipment. Further out he always may, and the side forfeits one item.</source>
        <translation>Eine Wache nimmt einen Ausbrecher fest, indem sie auf sein Feld zieht, und geht für den Rest des Zugs in die Kommandantur. Im Innenhof darf sie das abseits der Posten nur, wenn seine Seite Ausrüstung hat. Weiter draußen darf sie es immer, und die Seite büßt einen Gegenstand ein.</translation>
    </message>
    <message>
        <source>Nobody is arrested on the Appel area or in a safe area. A POW may walk into a Guard on purpose, to take him off the map.</source>
        <translation>Auf dem Appellplatz und in Schlupfwinkeln wird niemand festgenommen. Ein Ausbrecher darf einer Wache absichtlich in die Arme laufen, um sie vom Plan zu holen.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Play cards at any time in your turn, and keep three at most. Green ones are interrupts, for when you are threatened. You are asked whenever you hold any card, so the question gives nothing away.</source>
        <translation>Karten spielst du jederzeit in deinem Zug, behalten darfst du höchstens drei. Die grünen sind Konter für den Fall, dass dir etwas droht. Gefragt wirst du immer, wenn du überhaupt eine Karte hast. Die Frage verrät also nichts.</translation>
    </message>
    <message>
        <source>When the Appel is called, each POW in the castle obeys or stays away. If any stays away, the Security Officer may search in place of moving: he rolls, and every absentee within that many steps of a Guard is arrested.</source>
        <translation>Beim Appell tritt jeder Ausbrecher im Schloss an oder bleibt weg. Fehlt einer, darf der Wachoffizier eine Razzia anordnen, statt zu ziehen: Er würfelt, und wer fehlt und höchstens so viele Schritte von einer Wache entfernt ist, wird festgenommen.</translation>
    </message>
    <message>
        <source>Some tables deal Do or Die cards. One replaces a whole turn with a dash through every door. If it falls short, you are out.</source>
        <translation>An manchen Tischen gibt es Karten für „Alles oder nichts“. Eine davon ersetzt einen ganzen Zug durch einen Sturmlauf durch alle Türen. Reicht es nicht, scheidest du aus.</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>To open a tunnel, play its card and have two of your POWs inside by the end of that turn. From then on it serves everybody, and POWs can crawl past each other in it.</source>
        <translation>Um einen Tunnel zu öffnen, spielst du seine Karte und bringst bis zum Zugende zwei deiner Ausbrecher hinein. Von da an steht er allen offen, und Ausbrecher können darin aneinander vorbeikriechen.</translation>
    </message>
    <message>
        <source>If any turn ends with fewer than two POWs inside, it collapses, and the last man goes to solitary. Guards can enter only after the Security Officer has played Tunnel Discovered.</source>
        <translation>Sind nach irgendeinem Zug weniger als zwei Ausbrecher darin, stürzt er ein, und der letzte Mann kommt in Einzelhaft. Wachen dürfen erst hinein, wenn der Wachoffizier „Tunnel entdeckt“ gespielt hat.</translation>
    </message>
    <message>
        <source>POW {number}</source>
        <translation>Ausbrecher {number}</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Ausweis</translation>
    </message>
    <message>
        <source>Wire cutters</source>
        <translation>Drahtschere</translation>
    </message>
    <message>
        <source>Inner courtyard</source>
        <translation>Innenhof</translation>
    </message>
    <message>
        <source>Arrests only if the POW’s side holds equipment.</source>
        <translation>Festnahme nur, wenn die Seite Ausrüstung hat.</translation>
    </message>
    <message>
        <source>Outer courtyard</source>
        <translation>Außenhof</translation>
    </message>
    <message>
        <source>Any POW can be arrested, and forfeits equipment.</source>
        <translation>Jeder kann festgenommen werden und büßt Ausrüstung ein.</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Draußen</translation>
    </message>
    <message>
        <source>Guards can give chase, and shoot.</source>
        <translation>Wachen können verfolgen und schießen.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>The way over the moat.</source>
        <translation>Der Weg über den Graben.</translation>
    </message>
    <message>
        <source>Appel area</source>
        <translation>Appellplatz</translation>
    </message>
    <message>
        <source>POWs line up here, safe from arrest.</source>
        <translation>Hier wird angetreten und niemand festgenommen.</translation>
    </message>
    <message>
        <source>Guard post</source>
        <translation>Wachposten</translation>
    </message>
    <message>
        <source>Guards come on here from the Barracks, for 1 MP.</source>
        <translation>Für 1 BP kommt eine Wache aus der Kaserne hierher.</translation>
    </message>
    <message>
        <source>Safe area</source>
        <translation>Schlupfwinkel</translation>
    </message>
    <message>
        <source>Safe from arrest and from Security cards.</source>
        <translation>Sicher vor Festnahme und den Karten des Wachoffiziers.</translation>
    </message>
    <message>
        <source>Searchlight</source>
        <translation>Scheinwerfer</translation>
    </message>
    <message>
        <source>POWs may cross, but not stop.</source>
        <translation>Ausbrecher dürfen durch, aber nicht anhalten.</translation>
    </message>
    <message>
        <source>Walkway</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Nobody may stop in or before a doorway.</source>
        <translation>In und vor Durchgängen hält niemand an.</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Verschlossene Tür</translation>
    </message>
    <message>
        <source>Takes a key for each POW.</source>
        <translation>Kostet einen Schlüssel pro Ausbrecher.</translation>
    </message>
    <message>
        <source>Inspection point</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Takes a pass for each POW.</source>
        <translation>Kostet einen Ausweis pro Ausbrecher.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Fluchtziel</translation>
    </message>
    <message>
        <source>A POW who gets here with an Escape Kit is free.</source>
        <translation>Wer hier mit Fluchtpaket ankommt, ist frei.</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Opened by its card. Two POWs must stay inside.</source>
        <translation>Seine Karte öffnet ihn. Zwei Mann müssen drinbleiben.</translation>
    </message>
    <message>
        <source>Barracks</source>
        <translation>Kaserne</translation>
    </message>
    <message>
        <source>Guards wait here for a post.</source>
        <translation>Hier warten Wachen auf einen Posten.</translation>
    </message>
    <message>
        <source>Commander’s office</source>
        <translation>Kommandantur</translation>
    </message>
    <message>
        <source>A Guard reports here after an arrest.</source>
        <translation>Hier meldet sich eine Wache nach der Festnahme.</translation>
    </message>
    <message>
        <source>Solitary</source>
        <translation>Einzelhaft</translation>
    </message>
    <message>
        <source>A double and 1 MP free one POW.</source>
        <translation>Ein Pasch und 1 BP holen einen Mann heraus.</translation>
    </message>
    <message>
        <source>Staff car</source>
        <translation>Dienstwagen</translation>
    </message>
    <message>
        <source>A way out with its card, a kit and a pass.</source>
        <translation>Ein Fluchtweg mit Karte, Fluchtpaket und Ausweis.</translation>
    </message>
    <message>
        <source>30 ft drop</source>
        <translation>Abstieg, 9 m</translation>
    </message>
    <message>
        <source>Takes a rope. There is no way back up.</source>
        <translation>Kostet ein Seil. Hinauf geht es nicht mehr.</translation>
    </message>
    <message>
        <source>60 ft drop</source>
        <translation>Abstieg, 18 m</translation>
    </message>
    <message>
        <source>Takes two ropes. There is no way back up.</source>
        <translation>Kostet zwei Seile. Hinauf geht es nicht mehr.</translation>
    </message>
    <message>
        <source>Weak spot in the wire</source>
        <translation>Schwachstelle im Zaun</translation>
    </message>
    <message>
        <source>Takes wire cutters.</source>
        <translation>Kostet eine Drahtschere.</translation>
    </message>
    <message>
        <source>One POW here supplies a part of the Escape Kit: {product}.</source>
        <translation>Ein Ausbrecher besorgt hier einen Teil des Fluchtpakets: {product}.</translation>
    </message>
    <message>
        <source>Two POWs in rooms with this sign make {product}.</source>
        <translation>Zwei Ausbrecher in Räumen mit diesem Zeichen basteln {product}.</translation>
    </message>
    <message>
        <source>{name} tunnel</source>
        <translation>Tunnel „{name}“</translation>
    </message>
    <message>
        <source>You win if no side gets two POWs out in time. First click the striped posts to place your Guards.</source>
        <translation>Du gewinnst, wenn keine Seite rechtzeitig zwei Ausbrecher hinausbringt. Klick zuerst auf die gestreiften Posten, um deine Wachen aufzustellen.</translation>
    </message>
    <message>
        <source>Step onto a POW to arrest him. In the inner courtyard that works only if his side holds equipment.</source>
        <translation>Zieh auf einen Ausbrecher, um ihn festzunehmen. Im Innenhof geht das nur, wenn seine Seite Ausrüstung hat.</translation>
    </message>
    <message>
        <source>Get two of your POWs to the flags at the edge of the map, and you win. Start by rolling.</source>
        <translation>Bring zwei deiner Ausbrecher zu den Fahnen am Rand des Plans, und du gewinnst. Würfle zuerst.</translation>
    </message>
    <message>
        <source>Every way out takes equipment. Bring two POWs to rooms with the same round sign to make some.</source>
        <translation>Jeder Weg hinaus kostet Ausrüstung. Zum Basteln bringst du zwei Ausbrecher in Räume mit demselben runden Zeichen.</translation>
    </message>
    <message>
        <source>The ringed men are yours. Share your roll among as many as you like.</source>
        <translation>Die Männer mit Ring sind deine. Verteile deinen Wurf auf so viele, wie du magst.</translation>
    </message>
    <message>
        <source>Your cards are secret. Hold Space to peek, or click them to play one in your turn.</source>
        <translation>Deine Karten sind geheim. Halte zum Spicken die Leertaste, oder klick sie in deinem Zug an, um eine zu spielen.</translation>
    </message>
    <message>
        <source>This is the chance that a Guard can reach him next turn. Point at a space to compare.</source>
        <translation>So wahrscheinlich erreicht ihn im nächsten Zug eine Wache. Zeig zum Vergleich auf ein Feld.</translation>
    </message>
    <message>
        <source>Leave one side empty to make a gift, or to ask for one.</source>
        <translation>Lass eine Seite leer, um etwas zu verschenken oder zu erbitten.</translation>
    </message>
    <message>
        <source>Trade equipment</source>
        <translation>Ausrüstung tauschen</translation>
    </message>
</context>
<context>
    <name>ColditzBoard</name>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>Ganzen Plan zeigen</translation>
    </message>
    <message>
        <source>Hint: roll the dice.</source>
        <translation>Tipp: Würfle.</translation>
    </message>
    <message>
        <source>Hint: keep what you have rolled.</source>
        <translation>Tipp: Behalte deinen Wurf.</translation>
    </message>
    <message>
        <source>Hint: order a general search.</source>
        <translation>Tipp: Ordne eine Razzia an.</translation>
    </message>
    <message>
        <source>The hint is about a card. Hold Space to read it.</source>
        <translation>Der Tipp betrifft eine Karte. Halte die Leertaste, um ihn zu lesen.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Follow the hint</source>
        <translation>Dem Tipp folgen</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>When the time is up, your machine moves for you.</source>
        <translation>Ist die Zeit um, zieht dein Rechner für dich.</translation>
    </message>
    <message>
        <source>Seconds left: {count}</source>
        <translation>Noch {count} s</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>I am ready</source>
        <translation>Ich bin bereit</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <translation>Alle anderen: wegschauen!</translation>
    </message>
    <message>
        <source>Pass the machine to {name}</source>
        <translation>Gib den Rechner an {name} weiter</translation>
    </message>
</context>
<context>
    <name>DiagnosisSheet</name>
    <message>
        <source>Network check</source>
        <translation>Netzwerktest</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Noch einmal testen</translation>
    </message>
    <message>
        <source>Listening to the network…</source>
        <translation>Wir horchen ins Netz&#xa0;…</translation>
    </message>
</context>
<context>
    <name>DiceTray</name>
    <message>
        <source>Movement points: {mp}</source>
        <translation>Bewegungspunkte: {mp}</translation>
    </message>
    <message>
        <source>MP left</source>
        <translation>BP übrig</translation>
    </message>
    <message>
        <source>Doubles: {count}</source>
        <translation>Pasche: {count}</translation>
    </message>
    <message>
        <source>1 for each step</source>
        <translation>1 pro Schritt</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Caught cheating: {names}</source>
        <translation>Beim Schummeln erwischt: {names}</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>Nobody has won.</source>
        <translation>Niemand hat gewonnen.</translation>
    </message>
    <message>
        <source>A shared win: {names}</source>
        <translation>Geteilter Sieg: {names}</translation>
    </message>
    <message>
        <source>This machine checked every step. The game was fair.</source>
        <translation>Dieser Rechner hat jeden Schritt geprüft. Das Spiel war fair.</translation>
    </message>
    <message>
        <source>That was only practice.</source>
        <translation>Das war nur die Übung.</translation>
    </message>
    <message>
        <source>That was practice. You are ready for the real thing.</source>
        <translation>Das war die Übung. Jetzt bist du bereit für den Ernstfall.</translation>
    </message>
    <message>
        <source>You finished this game alone, against bots. The shared game has no result.</source>
        <translation>Du hast allein gegen Bots zu Ende gespielt. Das gemeinsame Spiel hat kein Ergebnis.</translation>
    </message>
    <message>
        <source>The result stands. Some cards stay shut until we hear from {names}.</source>
        <translation>Das Ergebnis steht. Einige Karten bleiben verdeckt, bis wir von {names} hören.</translation>
    </message>
    <message>
        <source>CHECKED</source>
        <translation>GEPRÜFT</translation>
    </message>
    <message>
        <source>{name}, at step {step}: {reason}</source>
        <translation>{name}, in Schritt {step}: {reason}</translation>
    </message>
    <message>
        <source>Their machine signed this itself, so it is no network fault. The game stops here, and places already won stand. Anyone can check the evidence on a machine that never saw this game.</source>
        <translation>Der Rechner hat das selbst signiert, am Netz liegt es also nicht. Das Spiel endet hier, erreichte Plätze bleiben gültig. Die Beweise kann jeder prüfen, auch auf einem Rechner, der dieses Spiel nie gesehen hat.</translation>
    </message>
</context>
<context>
    <name>ErrorSheet</name>
    <message>
        <source>This is a fault in the program. Every move so far is saved: if the game is stuck, start the program again and choose Resume.</source>
        <translation>Das ist ein Fehler im Programm. Alle bisherigen Züge sind gespeichert: Hängt das Spiel, starte das Programm neu und wähle „Fortsetzen“.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Da ist etwas schiefgegangen</translation>
    </message>
    <message>
        <source>The details are in {file}</source>
        <translation>Näheres steht in {file}</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Escape</name>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>{name} is through!</source>
        <translation>{name} hat es geschafft!</translation>
    </message>
    <message>
        <source>CHECKED</source>
        <translation>GEPRÜFT</translation>
    </message>
    <message>
        <source>This machine has checked the proof: it is the very card that was dealt.</source>
        <translation>Dieser Rechner hat den Beweis geprüft: Genau diese Karte wurde ausgeteilt.</translation>
    </message>
</context>
<context>
    <name>Exits</name>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Save for later</source>
        <translation>Vertagen</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>{name} will be out of this game. You can stay and watch.</source>
        <translation>{name} scheidet aus diesem Spiel aus. Du kannst bleiben und zuschauen.</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>Aufgeben?</translation>
    </message>
    <message>
        <source>If you save, the others wait until you resume, unless they vote to play on without you. If you leave for good, they go on at once and you cannot return.</source>
        <translation>Wenn du vertagst, wird gespeichert, und die anderen warten auf dich, außer sie beschließen, ohne dich weiterzuspielen. Wenn du endgültig gehst, spielen sie sofort weiter, und du kannst nicht zurück.</translation>
    </message>
    <message>
        <source>Too few machines are here to play on without yours. If you save, the game waits until you resume. You can also call it off.</source>
        <translation>Es sind zu wenige Rechner da, um ohne deinen weiterzuspielen. Wenn du speicherst, wartet das Spiel, bis du es fortsetzt. Du kannst es auch abbrechen.</translation>
    </message>
    <message>
        <source>Step away from the table?</source>
        <translation>Vom Tisch aufstehen?</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Call it off…</source>
        <translation>Abbrechen…</translation>
    </message>
    <message>
        <source>Leave for good</source>
        <translation>Endgültig gehen</translation>
    </message>
    <message>
        <source>Save and go</source>
        <translation>Vertagen</translation>
    </message>
</context>
<context>
    <name>FairPlaySheet</name>
    <message>
        <source>Fair play</source>
        <translation>Fairplay</translation>
    </message>
    <message>
        <source>Show the raw values</source>
        <translation>Rohdaten zeigen</translation>
    </message>
    <message>
        <source>Table fingerprint: {code}</source>
        <translation>Fingerabdruck des Tisches: {code}</translation>
    </message>
    <message>
        <source>One check failed, and the game was stopped. Everything before it holds.</source>
        <translation>Eine Prüfung ist fehlgeschlagen, und das Spiel wurde gestoppt. Alles davor stimmt.</translation>
    </message>
    <message>
        <source>Every step so far holds. One machine hosts all the seats here, so this shows that the play was legal, and no more.</source>
        <translation>Bisher stimmt jeder Schritt. Hier sitzen alle an einem Rechner. Das zeigt also nur, dass nach den Regeln gespielt wurde.</translation>
    </message>
    <message>
        <source>Every step so far holds. All machines make each shuffle and roll together, so nobody can choose or foresee one, and this machine takes nobody’s word for anything.</source>
        <translation>Bisher stimmt jeder Schritt. Alle Rechner mischen und würfeln gemeinsam, sodass niemand das Ergebnis wählen oder vorhersehen kann. Dieser Rechner glaubt keinem aufs Wort.</translation>
    </message>
    <message>
        <source>The dashed line is what chance predicts. Each count lands in its green band about 19 times in 20, so now and then one strays.</source>
        <translation>Die gestrichelte Linie zeigt, was der Zufall erwarten lässt. Jede Säule endet in etwa 19 von 20 Fällen in ihrem grünen Band, ab und zu tanzt also eine aus der Reihe.</translation>
    </message>
    <message>
        <source>No die has been rolled.</source>
        <translation>Es wurde nicht gewürfelt.</translation>
    </message>
    <message>
        <source>What this machine checked</source>
        <translation>Was dieser Rechner geprüft hat</translation>
    </message>
    <message>
        <source>The dice so far</source>
        <translation>Die bisherigen Würfe</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Raw values</source>
        <translation>Rohdaten</translation>
    </message>
    <message>
        <source>Hash of the game up to this step</source>
        <translation>Hash des Spiels bis zu diesem Schritt</translation>
    </message>
    <message>
        <source>Signed by {name}</source>
        <translation>Signiert von {name}</translation>
    </message>
    <message>
        <source>Back to plain words</source>
        <translation>Zurück zum Klartext</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play against bots</source>
        <translation>Gegen Bots spielen</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>Tisch eröffnen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>{low} to {high} players</source>
        <translation>{low} bis {high} Spieler</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your secret cards</source>
        <translation>Deine geheimen Karten</translation>
    </message>
    <message>
        <source>Hold the mouse here, or Space, to peek.</source>
        <translation>Zum Spicken hier oder Leertaste drücken.</translation>
    </message>
    <message>
        <source>A roll of 5 or less draws a card.</source>
        <translation>Ein Wurf bis 5 bringt eine Karte.</translation>
    </message>
</context>
<context>
    <name>Handling</name>
    <message>
        <source>Which one?</source>
        <translation>Was soll es sein?</translation>
    </message>
    <message>
        <source>Choose one of the marked options, or cancel.</source>
        <translation>Wähle eine der markierten Möglichkeiten oder brich ab.</translation>
    </message>
    <message>
        <source>To cross here, click a space on the other side.</source>
        <translation>Um hier durchzukommen, klick auf ein Feld auf der anderen Seite.</translation>
    </message>
    <message>
        <source>{place}: {price}</source>
        <translation>{place}: {price}</translation>
    </message>
    <message>
        <source>You will have a choice of routes.</source>
        <translation>Du kannst zwischen mehreren Wegen wählen.</translation>
    </message>
    <message>
        <source>{pawn} of {name}</source>
        <translation>{pawn} von {name}</translation>
    </message>
    <message>
        <source>Free for the POWs of {name}, and for Guards.</source>
        <translation>Umsonst für die Ausbrecher von {name} und für Wachen.</translation>
    </message>
</context>
<context>
    <name>Holdings</name>
    <message>
        <source>Equipment</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Escape Kit</source>
        <translation>Fluchtpaket</translation>
    </message>
    <message>
        <source>Cards in hand</source>
        <translation>Handkarten</translation>
    </message>
    <message>
        <source>POWs escaped</source>
        <translation>Entkommen</translation>
    </message>
    <message>
        <source>POWs shot {count}</source>
        <translation>Erschossen {count}</translation>
    </message>
    <message>
        <source>The equipment that is left to be made. Discarded cards: {cards}</source>
        <translation>Ausrüstung, die sich noch basteln lässt. Abgelegte Karten: {cards}</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Vorrat</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Gib deinen Namen ein</translation>
    </message>
    <message>
        <source>Who is breaking out tonight?</source>
        <translation>Wer bricht heute aus?</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Per Adresse beitreten</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Frühere Spiele</translation>
    </message>
    <message>
        <source>Prison breaks for your LAN party, with every card and roll checked.</source>
        <translation>Ausbrüche für deine LAN-Party. Jede Karte und jeder Wurf wird geprüft.</translation>
    </message>
    <message>
        <source>The game is already open on this machine, so this copy plays as a guest.</source>
        <translation>Das Spiel läuft schon auf diesem Rechner, deshalb spielst du hier als Gast.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Resume “{table}”</source>
        <translation>„{table}“ fortsetzen</translation>
    </message>
    <message>
        <source>It is all that we need to know.</source>
        <translation>Mehr müssen wir nicht wissen.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Against bots</source>
        <translation>Gegen Bots</translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Tisch von {name}</translation>
    </message>
    <message>
        <source>Your games cannot be read</source>
        <translation>Deine Spiele sind nicht lesbar</translation>
    </message>
</context>
<context>
    <name>Joining</name>
    <message>
        <source>Knocking…</source>
        <translation>Klopf, klopf&#xa0;…</translation>
    </message>
    <message>
        <source>Asking to be let in at {table}.</source>
        <translation>Wir bitten um Einlass: {table}.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Paste an invitation, or type the table’s name or the address that its lobby shows.</source>
        <translation>Füge eine Einladung ein, oder tippe den Namen des Tischs oder die Adresse aus seiner Lobby.</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Per Adresse beitreten</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Could not join</source>
        <translation>Beitritt nicht möglich</translation>
    </message>
    <message>
        <source>This table is locked</source>
        <translation>Dieser Tisch ist abgeschlossen</translation>
    </message>
    <message>
        <source>Ask whoever opened it for the passcode.</source>
        <translation>Frag den Gastgeber nach dem Kennwort.</translation>
    </message>
    <message>
        <source>Passcode</source>
        <translation>Kennwort</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
</context>
<context>
    <name>LeftBehind</name>
    <message>
        <source>Caught!</source>
        <translation>Geschnappt!</translation>
    </message>
    <message>
        <source>Escaped!</source>
        <translation>Entkommen!</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>Licht aus!</translation>
    </message>
    <message>
        <source>No Man Left Behind!</source>
        <translation>Keiner bleibt zurück!</translation>
    </message>
    <message>
        <source>Everybody out!</source>
        <translation>Alle raus!</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>{name} is the prisoner.</source>
        <translation>{name} ist der Häftling.</translation>
    </message>
    <message>
        <source>{name} takes the round.</source>
        <translation>{name} holt die Runde.</translation>
    </message>
    <message>
        <source>{name} is going back, for the whole match.</source>
        <translation>{name} kehrt um und spielt um die ganze Partie.</translation>
    </message>
    <message>
        <source>{name} came back for them, and wins the whole match.</source>
        <translation>{name} hat alle herausgeholt und gewinnt die ganze Partie.</translation>
    </message>
    <message>
        <source>The guards take the round from {name}.</source>
        <translation>Die Wärter gewinnen die Runde gegen {name}.</translation>
    </message>
    <message>
        <source>Outrun three guards to the gate. Then dare to go back for your friends.</source>
        <translation>Häng drei Wärter ab. Traust du dich zurück zu deinen Freunden?</translation>
    </message>
    <message>
        <source>Catch me!</source>
        <translation>Fang mich!</translation>
    </message>
    <message>
        <source>Halt!</source>
        <translation>Halt!</translation>
    </message>
    <message>
        <source>Too slow.</source>
        <translation>Zu langsam.</translation>
    </message>
    <message>
        <source>Call it, I dare you!</source>
        <translation>Kehr um, trau dich!</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>Gut gespielt.</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>Pfeile, Enter</translation>
    </message>
    <message>
        <source>Pick a square, and move there</source>
        <translation>Ein Feld wählen und dorthin ziehen</translation>
    </message>
    <message>
        <source>On the exit: escape</source>
        <translation>Am Ausgang: fliehen</translation>
    </message>
    <message>
        <source>On the exit: call “No Man Left Behind”</source>
        <translation>Am Ausgang: „Keiner bleibt zurück“ rufen</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Die Idee</translation>
    </message>
    <message>
        <source>One player is the prisoner. He takes the round by getting from his bunk to the handcuffs. The others share three guards, and take it by catching him.</source>
        <translation>Einer von euch ist der Häftling. Er holt die Runde, wenn er es von seiner Pritsche bis zu den Handschellen schafft. Die anderen teilen sich drei Wärter und holen sie, wenn sie ihn schnappen.</translation>
    </message>
    <message>
        <source>He moves first, then guards 1, 2 and 3. Every piece that can move must move.</source>
        <translation>Er zieht zuerst, dann folgen die Wärter 1, 2 und 3. Wer ziehen kann, muss ziehen.</translation>
    </message>
    <message>
        <source>The side with more rounds wins the match. If the table takes turns as the prisoner, whoever escapes most often wins.</source>
        <translation>Die Seite mit mehr Runden gewinnt die Partie. Seid ihr reihum der Häftling, gewinnt, wer am häufigsten entkommt.</translation>
    </message>
    <message>
        <source>The prisoner</source>
        <translation>Der Häftling</translation>
    </message>
    <message>
        <source>Run one or two squares in a straight line: up, down, left or right. Walls and guards block the way.</source>
        <translation>Renn ein oder zwei Felder geradeaus: nach oben, unten, links oder rechts. Mauern und Wärter versperren den Weg.</translation>
    </message>
    <message>
        <source>If you start on grass, you may run three. In the blue cell block you may instead step one square diagonally, from blue to blue.</source>
        <translation>Vom Gras aus darfst du drei Felder weit rennen. Im blauen Zellenblock darfst du stattdessen ein Feld schräg gehen, von Blau zu Blau.</translation>
    </message>
    <message>
        <source>You have {count} moves. Then the lights go out, and the guards take the round.</source>
        <translation>Du hast {count} Züge. Dann geht das Licht aus, und die Runde geht an die Wärter.</translation>
    </message>
    <message>
        <source>The guards</source>
        <translation>Die Wärter</translation>
    </message>
    <message>
        <source>Each guard steps one square in any direction, diagonals included. Step onto the prisoner to catch him.</source>
        <translation>Jeder Wärter geht ein Feld in eine beliebige Richtung, auch schräg. Zieh auf den Häftling, um ihn zu schnappen.</translation>
    </message>
    <message>
        <source>Guards may not enter the blue cell block, the exit, or the striped squares around it.</source>
        <translation>Wärter dürfen nicht in den blauen Zellenblock, nicht auf den Ausgang und nicht auf die gestreiften Felder ringsum.</translation>
    </message>
    <message>
        <source>He is faster than you, so do not chase him. Stay between him and where he is going.</source>
        <translation>Er ist schneller als du, also lauf ihm nicht nach. Bleib zwischen ihm und seinem Ziel.</translation>
    </message>
    <message>
        <source>The call</source>
        <translation>Der Ruf</translation>
    </message>
    <message>
        <source>On the exit, the prisoner may escape and take the round. Or he calls “No Man Left Behind!” and goes back for his friends.</source>
        <translation>Am Ausgang darf der Häftling fliehen und die Runde mitnehmen. Oder er ruft „Keiner bleibt zurück!“ und kehrt um, seine Freunde zu holen.</translation>
    </message>
    <message>
        <source>The guards move next, and he has {count} fresh moves to reach his bunk. If he does, he wins the whole match, whatever the score. If not, he loses that round.</source>
        <translation>Dann ziehen die Wärter, und er hat {count} neue Züge bis zu seiner Pritsche. Schafft er es, gewinnt er die ganze Partie, egal wie es steht. Wenn nicht, verliert er diese Runde.</translation>
    </message>
    <message>
        <source>Round {number} of {total}</source>
        <translation>Runde {number} von {total}</translation>
    </message>
    <message>
        <source>Moves left before lights out</source>
        <translation>Züge, bis das Licht ausgeht</translation>
    </message>
    <message>
        <source>Moves left to get back to the bunk</source>
        <translation>Züge für den Rückweg zur Pritsche</translation>
    </message>
    <message>
        <source>The exit: the prisoner’s goal</source>
        <translation>Ausgang: das Ziel des Häftlings</translation>
    </message>
    <message>
        <source>Striped: closed to guards</source>
        <translation>Gestreift: für Wärter gesperrt</translation>
    </message>
    <message>
        <source>Cells: no guards, diagonals allowed</source>
        <translation>Zellen: ohne Wärter, auch schräg</translation>
    </message>
    <message>
        <source>Grass: he may run three from here</source>
        <translation>Gras: von hier aus drei Felder</translation>
    </message>
    <message>
        <source>Posts: the guards start here</source>
        <translation>Posten: Hier starten die Wärter</translation>
    </message>
    <message>
        <source>With best play</source>
        <translation>Bei bestem Spiel</translation>
    </message>
    <message>
        <source>{name}, you made it! Escape now, or go back for the others?</source>
        <translation>Geschafft, {name}! Fliehst du jetzt, oder holst du die anderen?</translation>
    </message>
    <message>
        <source>{name}, guard {number} can catch him: step onto the prisoner!</source>
        <translation>{name}, Wärter {number} kann ihn schnappen: Zieh auf den Häftling!</translation>
    </message>
    <message>
        <source>{name}, move guard {number} to an orange square.</source>
        <translation>{name}, zieh Wärter {number} auf ein oranges Feld.</translation>
    </message>
    <message>
        <source>{name}, run back to your bunk: pick an orange square.</source>
        <translation>{name}, zurück zur Pritsche! Wähle ein oranges Feld.</translation>
    </message>
    <message>
        <source>{name}, run for the handcuffs: pick an orange square.</source>
        <translation>{name}, ab zum Ausgang! Wähle ein oranges Feld.</translation>
    </message>
    <message>
        <source>Moves guard {number}</source>
        <translation>Zieht Wärter {number}</translation>
    </message>
    <message>
        <source>Moves guards {first} and {second}</source>
        <translation>Zieht Wärter {first} und {second}</translation>
    </message>
    <message>
        <source>Moves left: {count}</source>
        <translation>Züge übrig: {count}</translation>
    </message>
    <message>
        <source>Closed to guards</source>
        <translation>Für Wärter gesperrt</translation>
    </message>
    <message>
        <source>Guard {number}</source>
        <translation>Wärter {number}</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Cell block</source>
        <translation>Zellenblock</translation>
    </message>
    <message>
        <source>Bunk</source>
        <translation>Pritsche</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Post {number}</source>
        <translation>Posten {number}</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
</context>
<context>
    <name>LeftBehindBoard</name>
    <message>
        <source>The floor plan</source>
        <translation>Der Grundriss</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Fliehen</translation>
    </message>
    <message>
        <source>Walk out now, and the round is yours.</source>
        <translation>Spazier jetzt hinaus, und die Runde gehört dir.</translation>
    </message>
    <message>
        <source>No Man Left Behind!</source>
        <translation>Keiner bleibt zurück!</translation>
    </message>
    <message>
        <source>The guards move next. Reach your bunk to win the whole match, or else lose this round.</source>
        <translation>Erst ziehen die Wärter. Erreichst du die Pritsche, gewinnst du die Partie. Sonst ist die Runde weg.</translation>
    </message>
    <message>
        <source>Your guards move in order, one square each, diagonals too. Step onto the prisoner before he reaches the handcuffs.</source>
        <translation>Deine Wärter ziehen der Reihe nach je ein Feld, auch schräg. Zieh auf den Häftling, bevor er die Handschellen erreicht.</translation>
    </message>
    <message>
        <source>Now get back to the bunk in the golden ring, and the whole match is yours.</source>
        <translation>Jetzt zurück zur Pritsche im goldenen Ring, und die ganze Partie gehört dir.</translation>
    </message>
    <message>
        <source>Get the prisoner to the handcuffs, uncaught. Click an orange square, or drag him there.</source>
        <translation>Bring den Häftling zu den Handschellen, ohne geschnappt zu werden. Klick auf ein oranges Feld oder zieh ihn dorthin.</translation>
    </message>
    <message>
        <source>A warning sign means that a guard could catch you there at once.</source>
        <translation>Ein Warnschild heißt: Dort könnte dich ein Wärter sofort schnappen.</translation>
    </message>
    <message>
        <source>From grass you can run three squares.</source>
        <translation>Vom Gras aus kannst du drei Felder weit rennen.</translation>
    </message>
    <message>
        <source>The guards move in order, and guard {number} is next.</source>
        <translation>Die Wärter ziehen der Reihe nach, und jetzt ist Wärter {number} dran.</translation>
    </message>
    <message>
        <source>Your move is made. Confirm it, or undo it to choose again.</source>
        <translation>Dein Zug steht. Bestätige ihn oder nimm ihn zurück.</translation>
    </message>
</context>
<context>
    <name>ListingCard</name>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spiel läuft</translation>
    </message>
    <message>
        <source>{taken} of {seats} seats taken</source>
        <translation>{taken} von {seats} Plätzen besetzt</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Ready!</source>
        <translation>Bereit!</translation>
    </message>
    <message>
        <source>One moment.</source>
        <translation>Moment noch.</translation>
    </message>
    <message>
        <source>Let’s go!</source>
        <translation>Los geht’s!</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Tischregeln</translation>
    </message>
    <message>
        <source>The table’s address</source>
        <translation>Adresse des Tischs</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Table fingerprint</source>
        <translation>Fingerabdruck des Tisches</translation>
    </message>
    <message>
        <source>Read it aloud: it must be the same on every screen.</source>
        <translation>Lies ihn vor: Er muss auf jedem Bildschirm gleich sein.</translation>
    </message>
    <message>
        <source>Not on a network</source>
        <translation>In keinem Netz</translation>
    </message>
    <message>
        <source>Friends on this network can see your table now. Wait for them, or add a bot.</source>
        <translation>Freunde in diesem Netz sehen jetzt deinen Tisch. Warte auf sie oder hol einen Bot dazu.</translation>
    </message>
    <message>
        <source>Start when everyone is here.</source>
        <translation>Starte, sobald alle da sind.</translation>
    </message>
    <message>
        <source>Waiting for {name} to start the game.</source>
        <translation>Wir warten, bis {name} das Spiel startet.</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Nice try!</source>
        <translation>Netter Versuch!</translation>
    </message>
    <message>
        <source>I saw that.</source>
        <translation>Erwischt!</translation>
    </message>
    <message>
        <source>Who, me?</source>
        <translation>Wer, ich?</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>Gut gespielt.</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>OpenHands</name>
    <message>
        <source>Hands</source>
        <translation>Handkarten</translation>
    </message>
</context>
<context>
    <name>PastGames</name>
    <message>
        <source>Past games</source>
        <translation>Frühere Spiele</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>Ältere Spiele zeigen</translation>
    </message>
    <message>
        <source>No games yet. Every one you play is kept here, to replay, check or pass on.</source>
        <translation>Noch keine Spiele. Hier landet jedes, das du spielst: zum Ansehen, Prüfen oder Weitergeben.</translation>
    </message>
    <message>
        <source>Open a record…</source>
        <translation>Aufzeichnung öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Fair</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Cheated</source>
        <translation>Geschummelt</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Needs a newer copy</source>
        <translation>Braucht eine neuere Version</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Won by {names}</source>
        <translation>Sieg für {names}</translation>
    </message>
    <message>
        <source>Unknown game</source>
        <translation>Unbekanntes Spiel</translation>
    </message>
    <message>
        <source>Check and replay</source>
        <translation>Prüfen und ansehen</translation>
    </message>
    <message>
        <source>Save the record</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>The game was kept</source>
        <translation>Das Spiel wurde behalten</translation>
    </message>
    <message>
        <source>It may not be over. You could never return to it, and others may be waiting for you.</source>
        <translation>Es ist vielleicht noch nicht vorbei. Du könntest nie zurückkehren, und vielleicht warten andere auf dich.</translation>
    </message>
    <message>
        <source>It will be gone from this machine. A record that you have saved still works.</source>
        <translation>Es verschwindet von diesem Rechner. Eine gespeicherte Aufzeichnung bleibt gültig.</translation>
    </message>
    <message>
        <source>Forget this game?</source>
        <translation>Dieses Spiel vergessen?</translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation>Aufzeichnung öffnen</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>The prisoner can force the whole match, out and back. Moves to the exit: {moves}.</source>
        <translation>Der Häftling kann die ganze Partie erzwingen, hin und zurück. Züge bis zum Ausgang: {moves}.</translation>
    </message>
    <message>
        <source>The prisoner can force his way out. Moves to the exit: {moves}.</source>
        <translation>Der Häftling kann die Flucht erzwingen. Züge bis zum Ausgang: {moves}.</translation>
    </message>
    <message>
        <source>The prisoner can force his way back. Moves to the cell: {moves}.</source>
        <translation>Der Häftling kann den Rückweg erzwingen. Züge bis zur Zelle: {moves}.</translation>
    </message>
    <message>
        <source>The guards can stop the prisoner, if they make no mistake.</source>
        <translation>Die Wärter können den Häftling aufhalten, wenn sie keinen Fehler machen.</translation>
    </message>
    <message>
        <source>Call it: the guards cannot stop the run back.</source>
        <translation>Kehr um: Die Wärter können den Rückweg nicht verhindern.</translation>
    </message>
    <message>
        <source>Take the round: the guards could stop the run back.</source>
        <translation>Nimm die Runde mit: Die Wärter könnten den Rückweg verhindern.</translation>
    </message>
    <message>
        <source>No such table is open on that machine.</source>
        <translation>Auf dem Rechner ist kein solcher Tisch offen.</translation>
    </message>
    <message>
        <source>The table’s opener has removed you.</source>
        <translation>Der Gastgeber hat dich vom Tisch geschickt.</translation>
    </message>
    <message>
        <source>Every seat at that table is taken.</source>
        <translation>An diesem Tisch sind alle Plätze besetzt.</translation>
    </message>
    <message>
        <source>That role cannot be had at this table.</source>
        <translation>Diese Rolle ist an diesem Tisch nicht zu haben.</translation>
    </message>
    <message>
        <source>That game has already started. You can still ask to watch it.</source>
        <translation>Dieses Spiel läuft schon. Du kannst aber fragen, ob du zuschauen darfst.</translation>
    </message>
    <message>
        <source>That table lets no spectators in.</source>
        <translation>Dieser Tisch lässt keine Zuschauer zu.</translation>
    </message>
    <message>
        <source>That table has all the spectators that it can take.</source>
        <translation>Mehr Zuschauer passen nicht an diesen Tisch.</translation>
    </message>
    <message>
        <source>That table needs a passcode.</source>
        <translation>Für diesen Tisch brauchst du ein Kennwort.</translation>
    </message>
    <message>
        <source>That is not the table’s passcode.</source>
        <translation>Das ist nicht das Kennwort dieses Tisches.</translation>
    </message>
    <message>
        <source>Too many wrong passcodes have been tried. Wait ten seconds.</source>
        <translation>Zu viele falsche Kennwörter. Warte zehn Sekunden.</translation>
    </message>
    <message>
        <source>That table has no passcode, so it may not be the one that you mean.</source>
        <translation>Dieser Tisch hat kein Kennwort. Vielleicht meinst du einen anderen.</translation>
    </message>
    <message>
        <source>The machine at {address} is not the one that was expected.</source>
        <translation>Unter {address} meldet sich ein anderer Rechner als erwartet.</translation>
    </message>
    <message>
        <source>Nothing answers at {address}: {cause}.</source>
        <translation>Unter {address} antwortet niemand: {cause}.</translation>
    </message>
    <message>
        <source>The machine at {address} does not speak this game’s protocol.</source>
        <translation>Der Rechner unter {address} versteht das Protokoll dieses Spiels nicht.</translation>
    </message>
    <message>
        <source>“{address}” is not an address. Write it like 192.168.1.20 or 192.168.1.20:{port}.</source>
        <translation>„{address}“ ist keine Adresse. Schreib sie wie 192.168.1.20 oder 192.168.1.20:{port}.</translation>
    </message>
    <message>
        <source>In the file {name}: {why}</source>
        <translation>In der Datei {name}: {why}</translation>
    </message>
    <message>
        <source>That table uses version {theirs} of {part}, and this copy has {ours}. They should upgrade.</source>
        <translation>Dieser Tisch nutzt Version {theirs} {part}, dein Programm Version {ours}. Die anderen sollten aktualisieren.</translation>
    </message>
    <message>
        <source>the protocol</source>
        <translation>des Protokolls</translation>
    </message>
    <message>
        <source>the rules</source>
        <translation>der Regeln</translation>
    </message>
    <message>
        <source>The table’s charter cannot be read: {detail}</source>
        <translation>Der Tischvertrag ist nicht lesbar: {detail}</translation>
    </message>
    <message>
        <source>The charter lists a key twice, or a key that anyone could sign for.</source>
        <translation>Der Tischvertrag nennt einen Schlüssel doppelt oder einen, mit dem jeder signieren könnte.</translation>
    </message>
    <message>
        <source>The charter has a seat without a machine, or a machine without a seat.</source>
        <translation>Im Tischvertrag steht ein Platz ohne Rechner oder ein Rechner ohne Platz.</translation>
    </message>
    <message>
        <source>The charter spells its game, options or roles in an unusual way.</source>
        <translation>Der Tischvertrag schreibt Spiel, Optionen oder Rollen anders als üblich.</translation>
    </message>
    <message>
        <source>A signature on the charter is wrong or missing.</source>
        <translation>Eine Signatur unter dem Tischvertrag ist falsch oder fehlt.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong ({error}). The details are in {log}.</source>
        <translation>Etwas Unerwartetes ist schiefgegangen ({error}). Näheres steht in {log}.</translation>
    </message>
    <message>
        <source>This machine has stopped playing rather than risk a wrong move. The game can be resumed.</source>
        <translation>Dieser Rechner hat angehalten, um keinen falschen Zug zu riskieren. Das Spiel lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>It left the game.</source>
        <translation>Der Rechner hat das Spiel verlassen.</translation>
    </message>
    <message>
        <source>The others voted to play on without it.</source>
        <translation>Die anderen haben beschlossen, ohne den Rechner weiterzuspielen.</translation>
    </message>
    <message>
        <source>It was caught cheating when its own game was over, which spoils nobody else’s. {why}</source>
        <translation>Er wurde beim Betrug ertappt, als sein eigenes Spiel vorbei war. Das der anderen bleibt gültig. {why}</translation>
    </message>
    <message>
        <source>It signed two different entries for one step.</source>
        <translation>Der Rechner hat für einen Schritt zwei verschiedene Einträge signiert.</translation>
    </message>
    <message>
        <source>It signed an entry that was not its to make.</source>
        <translation>Der Rechner hat einen Eintrag signiert, der ihm nicht zustand.</translation>
    </message>
    <message>
        <source>It signed an entry that makes no sense at this step: {detail}.</source>
        <translation>Der Rechner hat einen Eintrag signiert, der in diesem Schritt keinen Sinn ergibt: {detail}.</translation>
    </message>
    <message>
        <source>It could not prove that it knows its card key: {detail}.</source>
        <translation>Der Rechner konnte nicht beweisen, dass er seinen Kartenschlüssel kennt: {detail}.</translation>
    </message>
    <message>
        <source>Its shuffle was not an honest one: {detail}.</source>
        <translation>Der Rechner hat nicht ehrlich gemischt: {detail}.</translation>
    </message>
    <message>
        <source>It gave a wrong share for unlocking a card: {detail}.</source>
        <translation>Der Rechner hat zum Entsperren einer Karte einen falschen Anteil geliefert: {detail}.</translation>
    </message>
    <message>
        <source>It tampered with the rebuilding of the deck: {detail}.</source>
        <translation>Der Rechner hat den Neuaufbau des Stapels manipuliert: {detail}.</translation>
    </message>
    <message>
        <source>It made a false claim about its cards: {detail}.</source>
        <translation>Der Rechner hat über seine Karten gelogen: {detail}.</translation>
    </message>
    <message>
        <source>The value that it opened for a roll is not the one that it had sealed.</source>
        <translation>Der Rechner hat für einen Wurf einen anderen Wert aufgedeckt, als er versiegelt hatte.</translation>
    </message>
    <message>
        <source>It made an illegal move: {why}</source>
        <translation>Der Rechner hat einen verbotenen Zug gemacht: {why}</translation>
    </message>
    <message>
        <source>It voted to go back to an earlier step, after it had played on from there.</source>
        <translation>Er hat dafür gestimmt, zu einem früheren Schritt zurückzukehren, obwohl er von dort weitergespielt hatte.</translation>
    </message>
    <message>
        <source>It signed two different votes in one round.</source>
        <translation>Er hat in einer Abstimmungsrunde zwei verschiedene Stimmen signiert.</translation>
    </message>
    <message>
        <source>It went on signing after it had said that it was leaving.</source>
        <translation>Er hat weiter signiert, nachdem er sich abgemeldet hatte.</translation>
    </message>
    <message>
        <source>Give an invitation, a table’s name or an address.</source>
        <translation>Gib eine Einladung, den Namen eines Tischs oder eine Adresse an.</translation>
    </message>
    <message>
        <source>That holds no invitation and no address, and is too long for a table’s name.</source>
        <translation>Das enthält weder Einladung noch Adresse und ist zu lang für den Namen eines Tischs.</translation>
    </message>
    <message>
        <source>No table called “{name}” was found, nor any other. Try its invitation or its address.</source>
        <translation>Weder ein Tisch namens „{name}“ noch ein anderer wurde gefunden. Versuche es mit seiner Einladung oder Adresse.</translation>
    </message>
    <message>
        <source>No table called “{name}” was found. These were: {names}.</source>
        <translation>Kein Tisch namens „{name}“ wurde gefunden, aber diese: {names}.</translation>
    </message>
    <message>
        <source>Several tables are called “{name}”. Give the address of one: {addresses}.</source>
        <translation>Mehrere Tische heißen „{name}“. Gib die Adresse von einem an: {addresses}.</translation>
    </message>
    <message>
        <source>This machine is at {addresses}. Guests who see no table can join by that address.</source>
        <translation>Dieser Rechner ist unter {addresses} erreichbar. Wer keinen Tisch sieht, kann per Adresse beitreten.</translation>
    </message>
    <message>
        <source>Only {addresses} is in use, which other machines cannot reach. Connect to the party’s network.</source>
        <translation>In Gebrauch ist nur {addresses}, und das erreichen andere Rechner nicht. Verbinde dich mit dem Netz der Party.</translation>
    </message>
    <message>
        <source>{address} is a self-assigned address: no router answered. All guests need one like it.</source>
        <translation>Die Adresse {address} ist selbst vergeben: Kein Router hat geantwortet. Alle Gäste brauchen eine solche Adresse.</translation>
    </message>
    <message>
        <source>These look like VPN or virtual adapters: {names}. A VPN can hide the LAN, so try without it.</source>
        <translation>Das sieht nach VPN oder virtuellen Adaptern aus: {names}. Ein VPN kann das LAN verbergen, versuch es also ohne.</translation>
    </message>
    <message>
        <source>{address} is a VPN’s address, and most VPNs carry no announcements. Join by address or invitation.</source>
        <translation>{address} ist eine VPN-Adresse, und die meisten VPNs übertragen keine Ankündigungen. Tritt per Adresse oder Einladung bei.</translation>
    </message>
    <message>
        <source>This network gave no IPv4 address. Guests need IPv6, and a copy that is new enough to use it.</source>
        <translation>Dieses Netz hat keine IPv4-Adresse vergeben. Gäste brauchen IPv6 und eine Version, die neu genug dafür ist.</translation>
    </message>
    <message>
        <source>The usual port, TCP {port}, is free.</source>
        <translation>Der übliche Port, TCP {port}, ist frei.</translation>
    </message>
    <message>
        <source>The usual port, TCP {port}, is taken, perhaps by another copy. The game will use a nearby one.</source>
        <translation>Der übliche Port, TCP {port}, ist belegt. Vielleicht läuft das Spiel schon. Es weicht auf einen Nachbarport aus.</translation>
    </message>
    <message>
        <source>Multicast cannot be sent from {address}: {cause}. On macOS, allow the game under System Settings, Privacy &amp; Security, Local Network. Elsewhere, look at the firewall.</source>
        <translation>Von {address} lässt sich kein Multicast senden: {cause}. Unter macOS erlaubst du es dem Spiel in den Systemeinstellungen bei „Datenschutz &amp; Sicherheit“, „Lokales Netzwerk“. Sonst sieh dir die Firewall an.</translation>
    </message>
    <message>
        <source>Discovery cannot start: {cause}. Another program may hold UDP port 5353, or too many virtual networks may be up. Joining by address still works.</source>
        <translation>Die Tischsuche startet nicht: {cause}. Vielleicht belegt ein anderes Programm den UDP-Port 5353, oder es sind zu viele virtuelle Netze aktiv. Per Adresse kannst du trotzdem beitreten.</translation>
    </message>
    <message>
        <source>This machine hears its own announcement.</source>
        <translation>Dieser Rechner hört seine eigene Ankündigung.</translation>
    </message>
    <message>
        <source>This machine does not hear its own announcement. A firewall may be blocking UDP port 5353.</source>
        <translation>Dieser Rechner hört seine eigene Ankündigung nicht. Vielleicht sperrt eine Firewall den UDP-Port 5353.</translation>
    </message>
    <message>
        <source>This machine does not hear its own broadcast. A firewall may be blocking UDP port {port}.</source>
        <translation>Dieser Rechner hört seinen eigenen Broadcast nicht. Vielleicht sperrt eine Firewall den UDP-Port {port}.</translation>
    </message>
    <message>
        <source>The game at {address} is heard by broadcast only: the network drops multicast, or a firewall blocks UDP port 5353. Tables are still listed, except by older copies.</source>
        <translation>Das Spiel unter {address} ist nur per Broadcast zu hören: Das Netz verwirft Multicast, oder eine Firewall sperrt den UDP-Port 5353. Tische werden trotzdem angezeigt, nur nicht in älteren Versionen.</translation>
    </message>
    <message>
        <source>A game is announced at {address}, a public address outside this machine’s network, which is never called unasked. If you know that machine, join by its address.</source>
        <translation>Unter {address} ist ein Spiel angekündigt. Das ist eine öffentliche Adresse außerhalb des eigenen Netzes, und solche werden nie ungefragt angewählt. Wenn du den Rechner kennst, tritt per Adresse bei.</translation>
    </message>
    <message>
        <source>A game is announced at {address}, on another subnet than this machine, and does not answer. Unless a router joins the two, give both machines addresses in one subnet, or turn IPv6 on.</source>
        <translation>Unter {address} ist ein Spiel angekündigt, das in einem anderen Subnetz liegt und nicht antwortet. Wenn kein Router die beiden verbindet, gib beiden Rechnern Adressen im selben Subnetz oder schalte IPv6 ein.</translation>
    </message>
    <message>
        <source>The game at {address} is announced, and answers.</source>
        <translation>Das Spiel unter {address} ist angekündigt und antwortet.</translation>
    </message>
    <message>
        <source>A game is announced at {address} but does not answer. Its firewall may block incoming connections, the access point may isolate its clients, or it has just been closed. Try hosting on this machine.</source>
        <translation>Unter {address} ist ein Spiel angekündigt, das nicht antwortet. Vielleicht sperrt dort die Firewall eingehende Verbindungen, der Access Point schottet die Geräte voneinander ab, oder es wurde gerade beendet. Eröffne den Tisch probehalber auf diesem Rechner.</translation>
    </message>
    <message>
        <source>This machine cannot test its own firewall from outside. To allow the game: {how}</source>
        <translation>Dieser Rechner kann seine Firewall nicht von außen testen. So lässt du das Spiel durch: {how}</translation>
    </message>
    <message>
        <source>in Windows Security, allow it through the firewall, and mark the network as private.</source>
        <translation>Erlaube es in der Firewall der Windows-Sicherheit und stufe das Netzwerk als privat ein.</translation>
    </message>
    <message>
        <source>accept incoming connections when asked, and allow Local Network access.</source>
        <translation>Erlaube auf Nachfrage eingehende Verbindungen und den Zugriff auf das lokale Netzwerk.</translation>
    </message>
    <message>
        <source>{path} is a folder, not a file.</source>
        <translation>{path} ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <translation>{path} lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {cause}.</source>
        <translation>{path} lässt sich nicht schreiben: {cause}.</translation>
    </message>
    <message>
        <source>{why} Playing on takes {needed} machines and too few are here.</source>
        <translation>{why} Zum Weiterspielen braucht es {needed} Rechner, und es sind zu wenige da.</translation>
    </message>
    <message>
        <source>“{address}” is not an IPv4 address of this machine. It has: {choices}.</source>
        <translation>„{address}“ ist keine IPv4-Adresse dieses Rechners. Er hat: {choices}.</translation>
    </message>
    <message>
        <source>Cannot listen on port {port}: {cause}.</source>
        <translation>Port {port} lässt sich nicht öffnen: {cause}.</translation>
    </message>
    <message>
        <source>The profile folder {path} cannot be used: {cause}.</source>
        <translation>Der Profilordner {path} lässt sich nicht verwenden: {cause}.</translation>
    </message>
    <message>
        <source>The identity in {path} is damaged. Restore it, or move it away to get a new one.</source>
        <translation>Die Identität in {path} ist beschädigt. Stell sie wieder her oder verschiebe sie, um eine neue zu bekommen.</translation>
    </message>
    <message>
        <source>The profile {path} is in use by another copy of the game. Close that one first.</source>
        <translation>Das Spiel läuft schon mit dem Profil {path}. Beende es dort zuerst.</translation>
    </message>
    <message>
        <source>That table never started, so it has no record.</source>
        <translation>An diesem Tisch wurde nie gespielt, also gibt es keine Aufzeichnung.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is a {kind} picture, not a game record.</source>
        <translation>Die Datei ist ein {kind}-Bild, keine Aufzeichnung eines Spiels.</translation>
    </message>
    <message>
        <source>The file is not a game record: it does not start with “CURTAINS”.</source>
        <translation>Die Datei ist keine Aufzeichnung eines Spiels: Sie beginnt nicht mit „CURTAINS“.</translation>
    </message>
    <message>
        <source>The file is larger than {limit} MiB, which no game record is.</source>
        <translation>Die Datei ist größer als {limit} MiB. So groß ist keine Aufzeichnung.</translation>
    </message>
    <message>
        <source>The checksum at the end does not fit: the record was cut short or changed.</source>
        <translation>Die Prüfsumme am Ende passt nicht: Die Aufzeichnung wurde gekürzt oder verändert.</translation>
    </message>
    <message>
        <source>The record cannot be read: {detail}.</source>
        <translation>Die Aufzeichnung ist nicht lesbar: {detail}.</translation>
    </message>
    <message>
        <source>You are chatting too fast. Take a breath.</source>
        <translation>Du schreibst zu schnell. Hol mal Luft.</translation>
    </message>
    <message>
        <source>The table’s opener has gone.</source>
        <translation>Der Gastgeber ist weg.</translation>
    </message>
    <message>
        <source>The opener sent a plan that this machine did not agree to.</source>
        <translation>Der Gastgeber hat einen Plan geschickt, dem dieser Rechner nicht zugestimmt hat.</translation>
    </message>
    <message>
        <source>That cannot be done at this moment.</source>
        <translation>Das geht gerade nicht.</translation>
    </message>
    <message>
        <source>Only the table’s opener can do that.</source>
        <translation>Das darf nur der Gastgeber.</translation>
    </message>
    <message>
        <source>That seat belongs to another machine.</source>
        <translation>Dieser Platz gehört zu einem anderen Rechner.</translation>
    </message>
    <message>
        <source>The opener must keep a seat.</source>
        <translation>Der Gastgeber muss einen Platz behalten.</translation>
    </message>
    <message>
        <source>The game is starting.</source>
        <translation>Das Spiel beginnt gerade.</translation>
    </message>
    <message>
        <source>The disk is full, so {path} cannot be written. Nothing stored is lost: make room and resume.</source>
        <translation>Der Datenträger ist voll, {path} lässt sich nicht schreiben. Gespeichertes bleibt erhalten: Schaff Platz und setz das Spiel fort.</translation>
    </message>
    <message>
        <source>{path} cannot be used: {cause}. Nothing stored is lost: put that right and resume.</source>
        <translation>{path} lässt sich nicht verwenden: {cause}. Gespeichertes bleibt erhalten: Behebe das und setz das Spiel fort.</translation>
    </message>
    <message>
        <source>No other machine’s table is announced. If one is open, the access point may isolate its clients or drop multicast and broadcast: try its address, a phone’s hotspot or a cable.</source>
        <translation>Kein anderer Rechner kündigt einen Tisch an. Ist doch einer offen, schottet der Access Point vielleicht die Geräte ab oder verwirft Multicast und Broadcast: Versuch es per Adresse, Handy-Hotspot oder Kabel.</translation>
    </message>
    <message>
        <source>open TCP port {port} and UDP ports {port} and 5353, for example with ufw or firewall-cmd.</source>
        <translation>Öffne den TCP-Port {port} und die UDP-Ports {port} und 5353, etwa mit ufw oder firewall-cmd.</translation>
    </message>
    <message>
        <source>Away: {names}. They can come back at any time.</source>
        <translation>Nicht da: {names}. Wer fehlt, kann jederzeit zurückkommen.</translation>
    </message>
    <message>
        <source>The table has waited a long time for {names}.</source>
        <translation>Der Tisch wartet schon lange auf {names}.</translation>
    </message>
    <message>
        <source>Cannot come back, having lost the secret for this table: {names}.</source>
        <translation>Kann nicht zurückkommen, weil das Geheimnis für diesen Tisch verloren ist: {names}.</translation>
    </message>
    <message>
        <source>Waiting for {names}. For playing on so far: {voters}. Everyone here must agree.</source>
        <translation>Es fehlt: {names}. Bisher fürs Weiterspielen: {voters}. Alle hier müssen zustimmen.</translation>
    </message>
    <message>
        <source>The table has waited a long time for you. Move soon, or the others may go on without you.</source>
        <translation>Der Tisch wartet schon lange auf dich. Zieh bald, sonst dürfen die anderen ohne dich weiterspielen.</translation>
    </message>
    <message>
        <source>{name} called the game off at step {step}. Nobody has won it.</source>
        <translation>{name} hat das Spiel bei Schritt {step} abgebrochen. Niemand hat gewonnen.</translation>
    </message>
    <message>
        <source>{name} called the game off at step {step}, while waiting for {names}. Nobody has won it.</source>
        <translation>{name} hat auf {names} gewartet und das Spiel bei Schritt {step} abgebrochen. Niemand hat gewonnen.</translation>
    </message>
    <message>
        <source>The invitation is cut short. Copy all of it again.</source>
        <translation>Die Einladung ist abgeschnitten. Kopiere sie noch einmal ganz.</translation>
    </message>
    <message>
        <source>The invitation is mistyped, or a part of it is missing. Copy all of it again.</source>
        <translation>Die Einladung ist vertippt, oder ein Teil fehlt. Kopiere sie noch einmal ganz.</translation>
    </message>
    <message>
        <source>The invitation comes from a newer copy of the game. Upgrade this copy.</source>
        <translation>Die Einladung stammt aus einer neueren Version des Spiels. Aktualisiere diese Version.</translation>
    </message>
    <message>
        <source>“{address}” is not an IPv6 address of this machine. It has: {choices}.</source>
        <translation>„{address}“ ist keine IPv6-Adresse dieses Rechners. Er hat: {choices}.</translation>
    </message>
    <message>
        <source>Multicast cannot be used ({cause}), so some tables may be missed. Joining by address works.</source>
        <translation>Multicast lässt sich nicht nutzen ({cause}), daher fehlen vielleicht Tische in der Liste. Per Adresse kannst du trotzdem beitreten.</translation>
    </message>
    <message>
        <source>This game is damaged in the database, but its spare copy is whole. Resuming it mends it.</source>
        <translation>Dieses Spiel ist in der Datenbank beschädigt, aber seine Zweitschrift ist heil. Fortsetzen repariert es.</translation>
    </message>
    <message>
        <source>The zip archive holds no game record. If it holds another archive, unpack it first.</source>
        <translation>Das Zip-Archiv enthält keine Aufzeichnung. Wenn ein weiteres Archiv darin steckt, entpacke es zuerst.</translation>
    </message>
    <message>
        <source>The zip archive holds {count} game records, such as {names}. Unpack it, and choose one.</source>
        <translation>Das Zip-Archiv enthält {count} Aufzeichnungen, darunter {names}. Entpacke es und wähle eine.</translation>
    </message>
    <message>
        <source>The zip archive is locked with a password. Unpack it first.</source>
        <translation>Das Zip-Archiv ist mit einem Passwort geschützt. Entpacke es zuerst.</translation>
    </message>
    <message>
        <source>The zip archive is packed in an unusual way. Unpack it first.</source>
        <translation>Das Zip-Archiv ist ungewöhnlich gepackt. Entpacke es zuerst.</translation>
    </message>
    <message>
        <source>The zip archive holds more than {limit} MiB, which no game record needs.</source>
        <translation>Das Zip-Archiv enthält mehr als {limit} MiB; so groß ist keine Aufzeichnung.</translation>
    </message>
    <message>
        <source>The zip archive holds more than {limit} files. Unpack the record first.</source>
        <translation>Das Zip-Archiv enthält mehr als {limit} Dateien. Entpacke zuerst die Aufzeichnung.</translation>
    </message>
    <message>
        <source>The zip archive was cut short or changed ({cause}). Ask for it again.</source>
        <translation>Das Zip-Archiv wurde abgeschnitten oder verändert ({cause}). Lass es dir noch einmal schicken.</translation>
    </message>
    <message>
        <source>The file is an archive of the kind {kind}. Unpack it first.</source>
        <translation>Die Datei ist ein Archiv vom Typ {kind}. Entpacke es zuerst.</translation>
    </message>
    <message>
        <source>The record needs a newer copy: it has format {theirs}, and this copy reads up to format {ours}. Upgrade this copy.</source>
        <translation>Die Aufzeichnung braucht eine neuere Version: Sie hat Format {theirs}, und dieses Programm liest bis Format {ours}. Aktualisiere es.</translation>
    </message>
    <message>
        <source>The table’s opener has gone, and nobody says that the game began. If the table turns up after all, go to it: your seat is kept.</source>
        <translation>Der Gastgeber ist weg, und niemand meldet, dass das Spiel begonnen hat. Taucht der Tisch doch noch auf, geh hin: Dein Platz bleibt dir.</translation>
    </message>
    <message>
        <source>The opener is out of reach, just as the game was starting. Asking the others whether it began.</source>
        <translation>Der Gastgeber ist gerade beim Start nicht mehr erreichbar. Die anderen werden gefragt, ob das Spiel begonnen hat.</translation>
    </message>
    <message>
        <source>The opener has an older copy, so this table uses protocol {theirs}, which protects a result less well than protocol {ours}. They should upgrade.</source>
        <translation>Der Gastgeber hat eine ältere Version. Dieser Tisch nutzt daher Protokoll {theirs}, das ein Ergebnis schlechter schützt als Protokoll {ours}. Er sollte aktualisieren.</translation>
    </message>
    <message>
        <source>This machine has lost its secret for this table. It can only learn how the game went on.</source>
        <translation>Dieser Rechner hat sein Geheimnis für diesen Tisch verloren. Er kann nur noch erfahren, wie das Spiel weiterging.</translation>
    </message>
    <message>
        <source>This machine has lost its secret for this table, and cannot play on. The others have been told.</source>
        <translation>Dieser Rechner hat sein Geheimnis für diesen Tisch verloren und kann nicht weiterspielen. Die anderen wissen Bescheid.</translation>
    </message>
    <message>
        <source>The machine of {name} has lost its secret for this table, and cannot play on.</source>
        <translation>Der Rechner von {name} hat sein Geheimnis für diesen Tisch verloren und kann nicht weiterspielen.</translation>
    </message>
    <message>
        <source>The database was damaged, and has been set aside as {path}. Games in play, and others that could still be read, were kept.</source>
        <translation>Die Datenbank war beschädigt und liegt jetzt unter {path}. Laufende und noch lesbare Spiele wurden übernommen.</translation>
    </message>
    <message>
        <source>The game has been played to its end, so there is nothing to go on with.</source>
        <translation>Das Spiel ist zu Ende gespielt, es gibt nichts fortzusetzen.</translation>
    </message>
    <message>
        <source>The database {path} is damaged: {cause}. The next game sets it aside, and starts a new one.</source>
        <translation>Die Datenbank {path} ist beschädigt: {cause}. Das nächste Spiel legt sie beiseite und beginnt eine neue.</translation>
    </message>
    <message>
        <source>This game is damaged in {path}: {cause}. The profile’s other games are not affected.</source>
        <translation>Dieses Spiel ist in {path} beschädigt: {cause}. Die anderen Spiele des Profils sind nicht betroffen.</translation>
    </message>
    <message>
        <source>The database {path} needs a newer copy: it has format {theirs}, and this copy reads up to {ours}. Upgrade this copy.</source>
        <translation>Die Datenbank {path} braucht eine neuere Version: Sie hat Format {theirs}, und dieses Programm liest bis {ours}. Aktualisiere es.</translation>
    </message>
    <message>
        <source>Another copy is writing this table to {path}. This one has stopped rather than contradict it.</source>
        <translation>Das Spiel läuft ein zweites Mal und schreibt diesen Tisch nach {path}. Hier hat es angehalten, um sich nicht zu widersprechen.</translation>
    </message>
    <message>
        <source>This profile has no such table.</source>
        <translation>In diesem Profil gibt es keinen solchen Tisch.</translation>
    </message>
    <message>
        <source>Please type something visible.</source>
        <translation>Bitte gib etwas Sichtbares ein.</translation>
    </message>
    <message>
        <source>That is {length} characters long, and at most {limit} fit.</source>
        <translation>Das sind {length} Zeichen, es passen aber höchstens {limit}.</translation>
    </message>
    <message>
        <source>Control characters and line breaks are not allowed.</source>
        <translation>Steuerzeichen und Zeilenumbrüche sind nicht erlaubt.</translation>
    </message>
    <message>
        <source>Every machine signed the same charter.</source>
        <translation>Alle Rechner haben denselben Tischvertrag signiert.</translation>
    </message>
    <message>
        <source>Each machine proved that it knows its part of the card key, and sealed its first dice.</source>
        <translation>Jeder Rechner hat bewiesen, dass er seinen Teil des Kartenschlüssels kennt, und seine ersten Würfel versiegelt.</translation>
    </message>
    <message>
        <source>The remaining machines sealed fresh dice.</source>
        <translation>Die übrigen Rechner haben neue Würfel versiegelt.</translation>
    </message>
    <message>
        <source>A machine shuffled, and proved that no card was added, lost or changed.</source>
        <translation>Ein Rechner hat gemischt und bewiesen, dass keine Karte hinzukam, verschwand oder verändert wurde.</translation>
    </message>
    <message>
        <source>The other machines unlocked cards for their holder alone, and proved that they did it right.</source>
        <translation>Die anderen Rechner haben Karten allein für deren Besitzer entsperrt und bewiesen, dass alles stimmt.</translation>
    </message>
    <message>
        <source>Each machine opened the value that it had sealed before, and together they made the roll.</source>
        <translation>Jeder Rechner hat seinen zuvor versiegelten Wert aufgedeckt. Zusammen ergeben sie den Wurf.</translation>
    </message>
    <message>
        <source>The move is legal.</source>
        <translation>Der Zug ist erlaubt.</translation>
    </message>
    <message>
        <source>The move is legal, and what it says about hidden cards is proved.</source>
        <translation>Der Zug ist erlaubt, und was er über verdeckte Karten behauptet, ist bewiesen.</translation>
    </message>
    <message>
        <source>Each machine disguised the cards for rebuilding the deck, and proved it.</source>
        <translation>Jeder Rechner hat die Karten für den Neuaufbau des Stapels getarnt und das bewiesen.</translation>
    </message>
    <message>
        <source>The cards still in hands were struck from the new deck, without showing them.</source>
        <translation>Die Handkarten wurden aus dem neuen Stapel gestrichen, ohne sie zu zeigen.</translation>
    </message>
    <message>
        <source>A machine whose seats have finished signed off.</source>
        <translation>Ein Rechner, dessen Spieler fertig sind, hat sich abgemeldet.</translation>
    </message>
    <message>
        <source>The machines that play on all signed the same vote.</source>
        <translation>Alle Rechner, die weiterspielen, haben denselben Beschluss signiert.</translation>
    </message>
    <message>
        <source>A step of the game that this one goes on from was retold, and the rules allow it.</source>
        <translation>Ein Schritt des Spiels, an das dieses anknüpft, wurde nacherzählt, und die Regeln erlauben ihn.</translation>
    </message>
    <message>
        <source>At step {step}, {detail}.</source>
        <translation>Fehler in Schritt {step}: {detail}.</translation>
    </message>
    <message>
        <source>Among the final keys, {detail}.</source>
        <translation>Fehler bei den abschließenden Schlüsseln: {detail}.</translation>
    </message>
    <message>
        <source>In the evidence, {detail}.</source>
        <translation>Fehler in den Beweisen: {detail}.</translation>
    </message>
    <message>
        <source>Among the countersignatures, {detail}.</source>
        <translation>Bei den Gegenzeichnungen: {detail}.</translation>
    </message>
    <message>
        <source>The records give different results, so neither can be relied on. Protocol 1 cannot show whose fault that is.</source>
        <translation>Die Aufzeichnungen nennen verschiedene Ergebnisse, also ist auf keine Verlass. Protokoll 1 kann nicht zeigen, wer daran schuld ist.</translation>
    </message>
    <message>
        <source>{first} and {other} are records of different tables. Check them one at a time.</source>
        <translation>{first} und {other} sind Aufzeichnungen verschiedener Tische. Prüfe sie einzeln.</translation>
    </message>
    <message>
        <source>That table needs a newer copy: it uses version {theirs} of {part}, and this copy has {ours}. Upgrade this copy.</source>
        <translation>Dieser Tisch braucht ein neueres Programm: Er nutzt Version {theirs} {part}, dieses hat {ours}. Aktualisiere es.</translation>
    </message>
    <message>
        <source>That table needs a newer copy: this one has no game called “{game}”. Upgrade this copy.</source>
        <translation>Dieser Tisch braucht ein neueres Programm: Dieses kennt kein Spiel namens „{game}“. Aktualisiere es.</translation>
    </message>
    <message>
        <source>That table was set up by a copy whose rules for {game} differ from this one’s, though both call them version {version}. It needs the same copy.</source>
        <translation>Dieser Tisch stammt von einem Programm mit anderen Regeln für {game}, obwohl beide sie Version {version} nennen. Er braucht dasselbe Programm.</translation>
    </message>
    <message>
        <source>Only a single machine may go on from another game.</source>
        <translation>Nur ein einzelner Rechner darf an ein anderes Spiel anknüpfen.</translation>
    </message>
    <message>
        <source>Gap-tooth Charly</source>
        <translation>Pfeifzahn-Charly</translation>
    </message>
    <message>
        <source>Shifty-eyed Harry</source>
        <translation>Lauerblick-Harry</translation>
    </message>
    <message>
        <source>Double-chin Paule</source>
        <translation>Zweikinn-Paule</translation>
    </message>
    <message>
        <source>Goatee-Joe</source>
        <translation>Spitzbart-Joe</translation>
    </message>
    <message>
        <source>Neck-mole Tom</source>
        <translation>Muttermal-Tom</translation>
    </message>
    <message>
        <source>Lard-hair Johnny</source>
        <translation>Pomaden-Johnny</translation>
    </message>
    <message>
        <source>Convict Brothers</source>
        <translation>Convict Brothers</translation>
    </message>
    <message>
        <source>Bars on each window</source>
        <translation>Stäbe pro Fenster</translation>
    </message>
    <message>
        <source>Play until</source>
        <translation>Spielende</translation>
    </message>
    <message>
        <source>Every place is settled</source>
        <translation>Wenn alle platziert sind</translation>
    </message>
    <message>
        <source>The first winner</source>
        <translation>Beim ersten Sieg</translation>
    </message>
    <message>
        <source>The secret cards are dealt.</source>
        <translation>Die geheimen Karten sind verteilt.</translation>
    </message>
    <message>
        <source>{seat} starts, by lot.</source>
        <translation>Das Los entscheidet: {seat} beginnt.</translation>
    </message>
    <message>
        <source>{seat} rolls the policeman’s cap and lies low.</source>
        <translation>{seat} würfelt die Polizeimütze und hält still.</translation>
    </message>
    <message>
        <source>{seat} rolls a {number}.</source>
        <translation>{seat} würfelt eine {number}.</translation>
    </message>
    <message>
        <source>{seat} takes a bar from {convict} out of the game.</source>
        <translation>{seat} nimmt bei {convict} einen Stab aus dem Spiel.</translation>
    </message>
    <message>
        <source>{seat} moves a bar from {source} to {target}.</source>
        <translation>{seat} versetzt einen Stab von {source} zu {target}.</translation>
    </message>
    <message>
        <source>{seat} tears out the last bars of {names}.</source>
        <translation>{seat} reißt bei {names} die letzten Stäbe heraus.</translation>
    </message>
    <message>
        <source>No bars are left in front of {names}. Is anybody’s brother free?</source>
        <translation>Kein Stab mehr bei {names}. Ist ein Bruder frei?</translation>
    </message>
    <message>
        <source>{seat} proves that this does not free them.</source>
        <translation>{seat} beweist: Das reicht mir nicht zur Flucht.</translation>
    </message>
    <message>
        <source>{seat} turns up {names}: free!</source>
        <translation>{seat} deckt {names} auf: frei!</translation>
    </message>
    <message>
        <source>{seat} wins!</source>
        <translation>{seat} gewinnt!</translation>
    </message>
    <message>
        <source>{seat} takes place {place}.</source>
        <translation>{seat} landet auf Platz {place}.</translation>
    </message>
    <message>
        <source>{seat} resigns.</source>
        <translation>{seat} gibt auf.</translation>
    </message>
    <message>
        <source>{seat} has left the game.</source>
        <translation>{seat} hat das Spiel verlassen.</translation>
    </message>
    <message>
        <source>There is no such window.</source>
        <translation>Dieses Fenster gibt es nicht.</translation>
    </message>
    <message>
        <source>{convict} has no bar left to take.</source>
        <translation>Bei {convict} ist kein Stab mehr zu holen.</translation>
    </message>
    <message>
        <source>{convict} is out, and his window takes no more bars.</source>
        <translation>{convict} ist draußen. In sein Fenster kommt kein Stab mehr.</translation>
    </message>
    <message>
        <source>The bar must go to another window.</source>
        <translation>Der Stab muss in ein anderes Fenster.</translation>
    </message>
    <message>
        <source>First take one bar out of the game.</source>
        <translation>Nimm zuerst einen Stab aus dem Spiel.</translation>
    </message>
    <message>
        <source>Only one bar leaves the game in a turn. Move the others.</source>
        <translation>Pro Zug geht nur ein Stab aus dem Spiel. Die anderen versetzt du.</translation>
    </message>
    <message>
        <source>Breaking out takes the whole turn.</source>
        <translation>Ein Ausbruch braucht den ganzen Zug.</translation>
    </message>
    <message>
        <source>A {number} cannot clear {bars} bars.</source>
        <translation>Eine {number} reicht nicht für {bars} Stäbe.</translation>
    </message>
    <message>
        <source>Name one convict still inside for each of your cards.</source>
        <translation>Nenne für jede deiner Karten einen Sträfling, der noch sitzt.</translation>
    </message>
    <message>
        <source>{convict} is still behind bars.</source>
        <translation>{convict} sitzt noch hinter Gittern.</translation>
    </message>
    <message>
        <source>No bars are left, so every convict is free.</source>
        <translation>Alle Stäbe sind weg, also sind alle Sträflinge frei.</translation>
    </message>
    <message>
        <source>Finish this turn or take it back before you resign.</source>
        <translation>Beende diesen Zug oder nimm ihn zurück, bevor du aufgibst.</translation>
    </message>
    <message>
        <source>First say whether the empty window frees you.</source>
        <translation>Sag zuerst, ob dich das leere Fenster befreit.</translation>
    </message>
    <message>
        <source>Nobody has asked whether you are free.</source>
        <translation>Niemand hat gefragt, ob du frei bist.</translation>
    </message>
    <message>
        <source>Opens this tunnel. Have two of your POWs inside by the end of the turn.</source>
        <translation>Öffnet diesen Tunnel. Am Zugende müssen zwei deiner Ausbrecher darin sein.</translation>
    </message>
    <message>
        <source>Lay it face up. It stands in for this part of an Escape Kit, and for its POW.</source>
        <translation>Leg sie offen aus. Sie ersetzt diesen Teil des Fluchtpakets samt Ausbrecher.</translation>
    </message>
    <message>
        <source>Take this equipment from its pile.</source>
        <translation>Nimm diese Ausrüstung aus dem Vorrat.</translation>
    </message>
    <message>
        <source>Frees one of your POWs from solitary.</source>
        <translation>Holt einen deiner Ausbrecher aus der Einzelhaft.</translation>
    </message>
    <message>
        <source>One of your POWs in the inner courtyard goes to any room.</source>
        <translation>Einer deiner Ausbrecher im Innenhof geht in einen Raum deiner Wahl.</translation>
    </message>
    <message>
        <source>One of your POWs goes to a safe area in his courtyard.</source>
        <translation>Einer deiner Ausbrecher geht in einen Schlupfwinkel in seinem Hof.</translation>
    </message>
    <message>
        <source>Sends a Guard to the Commander’s office.</source>
        <translation>Schickt eine Wache in die Kommandantur.</translation>
    </message>
    <message>
        <source>Your POWs have {mp} more movement points in this turn.</source>
        <translation>Deine Ausbrecher haben in diesem Zug {mp}&#xa0;BP mehr.</translation>
    </message>
    <message>
        <source>With a kit and a pass, your POW beside the staff car escapes.</source>
        <translation>Mit Fluchtpaket und Ausweis entkommt dein Ausbrecher neben dem Wagen.</translation>
    </message>
    <message>
        <source>Interrupt: cancels Shoot to Kill or Detain.</source>
        <translation>Konter gegen „Scharfer Schuss“ oder „Zugriff“.</translation>
    </message>
    <message>
        <source>Interrupt: cancels Room Search, Confiscation or Tunnel Discovered.</source>
        <translation>Konter gegen „Stubenkontrolle“, „Beschlagnahme“ oder „Tunnel entdeckt“.</translation>
    </message>
    <message>
        <source>Interrupt: cancels an arrest by a Guard, who goes to the office.</source>
        <translation>Konter gegen die Festnahme durch eine Wache. Sie geht in die Kommandantur.</translation>
    </message>
    <message>
        <source>Before you roll, call the POWs to the Appel area. If any refuses, you may search.</source>
        <translation>Ruf vor dem Würfeln zum Appell. Fehlt jemand, darfst du eine Razzia anordnen.</translation>
    </message>
    <message>
        <source>Guards may enter this tunnel, and arrest whoever is in it.</source>
        <translation>Wachen dürfen in diesen Tunnel und jeden darin festnehmen.</translation>
    </message>
    <message>
        <source>Name a POW outside and roll. If he is within that range of a Guard, he is lost.</source>
        <translation>Wähle einen Ausbrecher draußen und würfle. Ist eine Wache so nah, ist er verloren.</translation>
    </message>
    <message>
        <source>Arrests a POW in a room, if his Escape Officer holds equipment.</source>
        <translation>Nimmt einen Ausbrecher in einem Raum fest, wenn seine Seite Ausrüstung hat.</translation>
    </message>
    <message>
        <source>Takes one equipment card from an Escape Officer with a POW in a room.</source>
        <translation>Nimmt einer Seite mit einem Ausbrecher in einem Raum ein Stück Ausrüstung ab.</translation>
    </message>
    <message>
        <source>Arrests a POW in the inner courtyard, even without equipment.</source>
        <translation>Nimmt einen Ausbrecher im Innenhof fest, auch ohne Ausrüstung.</translation>
    </message>
    <message>
        <source>Your Guards have {mp} more movement points in this turn.</source>
        <translation>Deine Wachen haben in diesem Zug {mp}&#xa0;BP mehr.</translation>
    </message>
    <message>
        <source>In place of a turn, one POW has {rolls} rolls to reach a target. If he fails, you are out.</source>
        <translation>Statt eines Zugs: {rolls}&#xa0;Würfe bis zu einem Fluchtziel. Reicht es nicht, bist du raus.</translation>
    </message>
    <message>
        <source>Only one seat can be the Security Officer.</source>
        <translation>Es kann nur einen Wachoffizier geben.</translation>
    </message>
    <message>
        <source>One seat must be the Security Officer, or leave its role to the lot.</source>
        <translation>Jemand muss Wachoffizier sein oder seine Rolle dem Los überlassen.</translation>
    </message>
    <message>
        <source>Only an Escape Officer can do that.</source>
        <translation>Das darf nur ein Fluchtoffizier.</translation>
    </message>
    <message>
        <source>Only the Security Officer can do that.</source>
        <translation>Das darf nur der Wachoffizier.</translation>
    </message>
    <message>
        <source>Nobody has asked you that.</source>
        <translation>Danach hat dich niemand gefragt.</translation>
    </message>
    <message>
        <source>First send the Guards to their posts.</source>
        <translation>Schick zuerst die Wachen auf ihre Posten.</translation>
    </message>
    <message>
        <source>First roll again, or keep what you have rolled.</source>
        <translation>Würfle zuerst noch einmal oder behalte deinen Wurf.</translation>
    </message>
    <message>
        <source>First accept or decline the offer.</source>
        <translation>Nimm zuerst das Angebot an oder lehne es ab.</translation>
    </message>
    <message>
        <source>First interrupt, or let it happen.</source>
        <translation>Kontere zuerst oder lass es geschehen.</translation>
    </message>
    <message>
        <source>First choose the equipment to forfeit.</source>
        <translation>Wähle zuerst, welche Ausrüstung du abgibst.</translation>
    </message>
    <message>
        <source>First answer the Appel.</source>
        <translation>Antworte zuerst auf den Appell.</translation>
    </message>
    <message>
        <source>Roll the dice first.</source>
        <translation>Würfle zuerst.</translation>
    </message>
    <message>
        <source>You have already rolled in this turn.</source>
        <translation>Du hast in diesem Zug schon gewürfelt.</translation>
    </message>
    <message>
        <source>Play or discard a card first: you may keep only {limit}.</source>
        <translation>Spiel zuerst eine Karte aus oder wirf eine ab: Du darfst nur {limit} behalten.</translation>
    </message>
    <message>
        <source>You discard only when you hold more than {limit} cards.</source>
        <translation>Du wirfst nur ab, wenn du mehr als {limit} Karten hast.</translation>
    </message>
    <message>
        <source>Movement points needed: {needed}. You have {mp}.</source>
        <translation>Nötige Bewegungspunkte: {needed}. Du hast {mp}.</translation>
    </message>
    <message>
        <source>There is no such POW.</source>
        <translation>Diesen Ausbrecher gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no such Guard.</source>
        <translation>Diese Wache gibt es nicht.</translation>
    </message>
    <message>
        <source>That POW is not yours.</source>
        <translation>Dieser Ausbrecher gehört nicht zu dir.</translation>
    </message>
    <message>
        <source>That POW is not on the board.</source>
        <translation>Dieser Ausbrecher steht nicht auf dem Plan.</translation>
    </message>
    <message>
        <source>That Guard is not on the board.</source>
        <translation>Diese Wache steht nicht auf dem Plan.</translation>
    </message>
    <message>
        <source>A path starts at the pawn, takes at least one step, and visits no space twice.</source>
        <translation>Ein Weg beginnt bei der Figur, ist mindestens einen Schritt lang und berührt kein Feld zweimal.</translation>
    </message>
    <message>
        <source>There is no way from the one space to the other.</source>
        <translation>Von dem einen Feld führt kein Weg zum anderen.</translation>
    </message>
    <message>
        <source>Another pawn is in the way.</source>
        <translation>Eine andere Figur steht im Weg.</translation>
    </message>
    <message>
        <source>That space is taken.</source>
        <translation>Dieses Feld ist besetzt.</translation>
    </message>
    <message>
        <source>Nobody may stop in or before a doorway.</source>
        <translation>In und vor einem Durchgang darf niemand stehen bleiben.</translation>
    </message>
    <message>
        <source>A POW may not stop in a searchlight.</source>
        <translation>Im Scheinwerferlicht darf kein Ausbrecher stehen bleiben.</translation>
    </message>
    <message>
        <source>That way takes {items}, which you do not have.</source>
        <translation>Für diesen Weg bräuchtest du noch {items}.</translation>
    </message>
    <message>
        <source>Nobody can climb up a drop.</source>
        <translation>Einen Abstieg klettert niemand wieder hinauf.</translation>
    </message>
    <message>
        <source>A POW cannot escape without an Escape Kit.</source>
        <translation>Ohne Fluchtpaket entkommt kein Ausbrecher.</translation>
    </message>
    <message>
        <source>A POW who reaches a target goes no further.</source>
        <translation>Am Fluchtziel ist der Weg eines Ausbrechers zu Ende.</translation>
    </message>
    <message>
        <source>That tunnel is not open.</source>
        <translation>Dieser Tunnel ist nicht offen.</translation>
    </message>
    <message>
        <source>A Guard may not stop on the Appel area, a safe area, a target or a tunnel mouth.</source>
        <translation>Wachen dürfen nicht auf dem Appellplatz, in Schlupfwinkeln, auf Fluchtzielen oder an Tunnelöffnungen stehen bleiben.</translation>
    </message>
    <message>
        <source>A Guard enters a room or a safe area only where there is an Escape Attempt marker.</source>
        <translation>Räume und Schlupfwinkel betritt eine Wache nur, wenn dort eine Fluchtspur liegt.</translation>
    </message>
    <message>
        <source>A Guard can cross there only while an Escape Attempt marker shows the way.</source>
        <translation>Hier kommt eine Wache nur durch, solange eine Fluchtspur den Weg weist.</translation>
    </message>
    <message>
        <source>A Guard takes a drop or cut wire only outward.</source>
        <translation>Abstiege und Löcher im Zaun nehmen Wachen nur nach draußen.</translation>
    </message>
    <message>
        <source>Guards enter a tunnel only after it has been discovered.</source>
        <translation>Wachen betreten einen Tunnel erst, wenn er entdeckt ist.</translation>
    </message>
    <message>
        <source>A Guard can remove only the markers that he passes.</source>
        <translation>Eine Wache kann nur Fluchtspuren beseitigen, an denen sie vorbeikommt.</translation>
    </message>
    <message>
        <source>That space is not a guard post.</source>
        <translation>Dieses Feld ist kein Wachposten.</translation>
    </message>
    <message>
        <source>No Guard is left in the Barracks.</source>
        <translation>In der Kaserne ist keine Wache mehr.</translation>
    </message>
    <message>
        <source>Only a Guard on a post can be called to the office.</source>
        <translation>Nur eine Wache auf einem Posten lässt sich in die Kommandantur rufen.</translation>
    </message>
    <message>
        <source>Guards to post in the inner courtyard: exactly {count}.</source>
        <translation>Wachen, die in den Innenhof gehören: genau {count}.</translation>
    </message>
    <message>
        <source>Post from {low} to {high} Guards in the outer courtyard.</source>
        <translation>Stell {low} bis {high} Wachen in den Außenhof.</translation>
    </message>
    <message>
        <source>Nobody is arrested on the Appel area or in a safe area.</source>
        <translation>Auf dem Appellplatz und in Schlupfwinkeln wird niemand festgenommen.</translation>
    </message>
    <message>
        <source>That POW cannot be arrested there while his Escape Officer holds no equipment.</source>
        <translation>Dort kann dieser Ausbrecher nicht festgenommen werden, solange sein Fluchtoffizier keine Ausrüstung hat.</translation>
    </message>
    <message>
        <source>That POW is on his way back from solitary.</source>
        <translation>Dieser Ausbrecher ist auf dem Rückweg aus der Einzelhaft.</translation>
    </message>
    <message>
        <source>That POW is not in solitary.</source>
        <translation>Dieser Ausbrecher sitzt nicht in Einzelhaft.</translation>
    </message>
    <message>
        <source>It takes a double to free a POW from solitary, one for each.</source>
        <translation>Für jeden Ausbrecher, den du aus der Einzelhaft holst, brauchst du einen Pasch.</translation>
    </message>
    <message>
        <source>A POW may surrender only when he has no way back or on.</source>
        <translation>Ein Ausbrecher darf sich nur stellen, wenn er weder vor noch zurück kann.</translation>
    </message>
    <message>
        <source>{seat} does not hold {items}.</source>
        <translation>Dafür bräuchte {seat} {items}.</translation>
    </message>
    <message>
        <source>It takes two POWs in the rooms that make {item}.</source>
        <translation>Um {item} zu basteln, müssen zwei Ausbrecher in den passenden Räumen stehen.</translation>
    </message>
    <message>
        <source>The pile has run out: nobody can get {item} until one is used.</source>
        <translation>Der Vorrat ist leer: Erst wenn etwas zurückkommt, gibt es wieder {item}.</translation>
    </message>
    <message>
        <source>You already have an Escape Kit.</source>
        <translation>Du hast schon ein Fluchtpaket.</translation>
    </message>
    <message>
        <source>Each POW must stand in a room for a different part of the kit.</source>
        <translation>Jeder Ausbrecher muss im Raum für einen anderen Teil des Pakets stehen.</translation>
    </message>
    <message>
        <source>The kit still lacks: {components}.</source>
        <translation>Was im Paket noch fehlt: {components}.</translation>
    </message>
    <message>
        <source>Trade with another Escape Officer who is still in the game.</source>
        <translation>Tausche mit einem anderen Fluchtoffizier, der noch im Spiel ist.</translation>
    </message>
    <message>
        <source>Offer or ask for some equipment.</source>
        <translation>Biete Ausrüstung an oder bitte um welche.</translation>
    </message>
    <message>
        <source>For that, {seat} is short of {items}.</source>
        <translation>Dafür bräuchte {seat} noch {items}.</translation>
    </message>
    <message>
        <source>You do not hold that card.</source>
        <translation>Diese Karte hast du nicht.</translation>
    </message>
    <message>
        <source>That card can be played only as an interrupt.</source>
        <translation>Diese Karte lässt sich nur als Konter spielen.</translation>
    </message>
    <message>
        <source>That card does not stop this.</source>
        <translation>Dagegen hilft diese Karte nicht.</translation>
    </message>
    <message>
        <source>That tunnel has already been discovered.</source>
        <translation>Dieser Tunnel ist schon entdeckt.</translation>
    </message>
    <message>
        <source>That card is for a POW in the inner courtyard.</source>
        <translation>Diese Karte gilt für einen Ausbrecher im Innenhof.</translation>
    </message>
    <message>
        <source>That card is for a POW in a room.</source>
        <translation>Diese Karte gilt für einen Ausbrecher in einem Raum.</translation>
    </message>
    <message>
        <source>That card is for a POW outside the castle.</source>
        <translation>Diese Karte gilt für einen Ausbrecher außerhalb des Schlosses.</translation>
    </message>
    <message>
        <source>That card is for a POW beside the staff car.</source>
        <translation>Diese Karte gilt für einen Ausbrecher neben dem Dienstwagen.</translation>
    </message>
    <message>
        <source>Choose an Escape Officer who has a POW in a room.</source>
        <translation>Wähle einen Fluchtoffizier, der einen Ausbrecher in einem Raum hat.</translation>
    </message>
    <message>
        <source>Choose the equipment to take.</source>
        <translation>Wähle, welche Ausrüstung du einziehst.</translation>
    </message>
    <message>
        <source>Choose another room.</source>
        <translation>Wähle einen anderen Raum.</translation>
    </message>
    <message>
        <source>Choose another safe area, in the courtyard where the POW is.</source>
        <translation>Wähle einen anderen Schlupfwinkel, und zwar in dem Hof, in dem der Ausbrecher steht.</translation>
    </message>
    <message>
        <source>There is no space left there.</source>
        <translation>Dort ist kein Feld mehr frei.</translation>
    </message>
    <message>
        <source>The Appel must be called before you roll.</source>
        <translation>Zum Appell musst du vor dem Würfeln rufen.</translation>
    </message>
    <message>
        <source>That POW is not called to the Appel.</source>
        <translation>Für diesen Ausbrecher gilt der Appell nicht.</translation>
    </message>
    <message>
        <source>A general search is allowed only after an Appel was refused, in place of your roll.</source>
        <translation>Eine Razzia gibt es nur nach einem verweigerten Appell, und zwar statt deines Wurfs.</translation>
    </message>
    <message>
        <source>The Guards do not move in a turn with a general search.</source>
        <translation>In einem Zug mit Razzia bleiben die Wachen stehen.</translation>
    </message>
    <message>
        <source>Do or Die takes the place of a whole turn.</source>
        <translation>„Alles oder nichts“ ersetzt einen ganzen Zug.</translation>
    </message>
    <message>
        <source>{seat} is the Security Officer.</source>
        <translation>{seat} ist Wachoffizier.</translation>
    </message>
    <message>
        <source>{seat} is the {nation}.</source>
        <translation>{seat} ist {nation}.</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Die Karten sind verteilt.</translation>
    </message>
    <message>
        <source>The round marker stands at {round}.</source>
        <translation>Der Rundenzähler steht auf {round}.</translation>
    </message>
    <message>
        <source>It is {seat}’s turn.</source>
        <translation>{seat} ist am Zug.</translation>
    </message>
    <message>
        <source>{seat} rolls {first} and {second}.</source>
        <translation>{seat} würfelt {first} und {second}.</translation>
    </message>
    <message>
        <source>{seat} rolls a double {first}.</source>
        <translation>{seat} würfelt einen {first}er-Pasch.</translation>
    </message>
    <message>
        <source>{seat} draws a card.</source>
        <translation>{seat} zieht eine Karte.</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new deck.</source>
        <translation>Die Ablage wird zu einem neuen Stapel gemischt.</translation>
    </message>
    <message>
        <source>{seat} plays {name}.</source>
        <translation>{seat} spielt „{name}“.</translation>
    </message>
    <message>
        <source>{seat} discards {name}.</source>
        <translation>{seat} wirft „{name}“ ab.</translation>
    </message>
    <message>
        <source>Movement points for {seat} go up by {mp}.</source>
        <translation>{seat} bekommt {mp} BP dazu.</translation>
    </message>
    <message>
        <source>{seat} moves a POW to {where}.</source>
        <translation>{seat} führt einen Ausbrecher {where}.</translation>
    </message>
    <message>
        <source>A POW of {seat} slips away to {where}.</source>
        <translation>Ein Ausbrecher von {seat} huscht {where}.</translation>
    </message>
    <message>
        <source>{seat} uses {items}.</source>
        <translation>{seat} benutzt {items}.</translation>
    </message>
    <message>
        <source>{seat} leaves an Escape Attempt marker.</source>
        <translation>{seat} hinterlässt eine Fluchtspur.</translation>
    </message>
    <message>
        <source>{seat} sends a Guard to a post in {where}.</source>
        <translation>{seat} schickt eine Wache als Posten {where}.</translation>
    </message>
    <message>
        <source>{seat} moves a Guard to {where}.</source>
        <translation>{seat} schickt eine Wache {where}.</translation>
    </message>
    <message>
        <source>A Guard goes to the Commander’s office.</source>
        <translation>Eine Wache geht in die Kommandantur.</translation>
    </message>
    <message>
        <source>A Guard removes an Escape Attempt marker of {seat}.</source>
        <translation>Eine Wache beseitigt eine Fluchtspur von {seat}.</translation>
    </message>
    <message>
        <source>{seat} makes {item}.</source>
        <translation>{seat} bastelt {item}.</translation>
    </message>
    <message>
        <source>{seat} takes {item} from a cache.</source>
        <translation>{seat} holt {item} aus einem Versteck.</translation>
    </message>
    <message>
        <source>{seat} assembles an Escape Kit.</source>
        <translation>{seat} schnürt ein Fluchtpaket.</translation>
    </message>
    <message>
        <source>{seat} draws {name}, face up.</source>
        <translation>{seat} zieht offen „{name}“.</translation>
    </message>
    <message>
        <source>A POW of {seat} returns to the Appel area.</source>
        <translation>Ein Ausbrecher von {seat} kehrt auf den Appellplatz zurück.</translation>
    </message>
    <message>
        <source>{seat} offers {other} a gift: {give}.</source>
        <translation>{seat} möchte {other} {give} schenken.</translation>
    </message>
    <message>
        <source>{seat} asks {other} for {take}.</source>
        <translation>{seat} bittet {other} um {take}.</translation>
    </message>
    <message>
        <source>{seat} offers {other} {give} in exchange for {take}.</source>
        <translation>{seat} bietet {other} {give} im Tausch gegen {take}.</translation>
    </message>
    <message>
        <source>{seat} accepts.</source>
        <translation>{seat} schlägt ein.</translation>
    </message>
    <message>
        <source>{seat} declines.</source>
        <translation>{seat} lehnt ab.</translation>
    </message>
    <message>
        <source>A Guard catches a POW of {seat}.</source>
        <translation>Eine Wache erwischt einen Ausbrecher von {seat}.</translation>
    </message>
    <message>
        <source>A POW of {seat} forces a Guard to arrest him.</source>
        <translation>Ein Ausbrecher von {seat} läuft einer Wache absichtlich in die Arme.</translation>
    </message>
    <message>
        <source>A POW of {seat} gives himself up.</source>
        <translation>Ein Ausbrecher von {seat} stellt sich.</translation>
    </message>
    <message>
        <source>A POW of {seat} goes to inner solitary.</source>
        <translation>Ein Ausbrecher von {seat} kommt im Innenhof in Einzelhaft.</translation>
    </message>
    <message>
        <source>A POW of {seat} goes to outer solitary.</source>
        <translation>Ein Ausbrecher von {seat} kommt im Außenhof in Einzelhaft.</translation>
    </message>
    <message>
        <source>{seat} forfeits {item}.</source>
        <translation>{seat} büßt {item} ein.</translation>
    </message>
    <message>
        <source>A POW of {seat} comes out of solitary.</source>
        <translation>Ein Ausbrecher von {seat} kommt aus der Einzelhaft.</translation>
    </message>
    <message>
        <source>{seat} has to hand over {item}.</source>
        <translation>{seat} muss {item} herausrücken.</translation>
    </message>
    <message>
        <source>{seat} does not interrupt.</source>
        <translation>{seat} kontert nicht.</translation>
    </message>
    <message>
        <source>{seat} interrupts with {name}, and nothing comes of it.</source>
        <translation>{seat} kontert mit „{name}“, und nichts passiert.</translation>
    </message>
    <message>
        <source>The dice show {total}: the POW of {seat} is within range.</source>
        <translation>Die Würfel zeigen {total}: Der Ausbrecher von {seat} ist in Schussweite.</translation>
    </message>
    <message>
        <source>The dice show {total}: the POW of {seat} is out of range.</source>
        <translation>Die Würfel zeigen {total}: Der Ausbrecher von {seat} ist außer Schussweite.</translation>
    </message>
    <message>
        <source>A POW of {seat} is shot.</source>
        <translation>Ein Ausbrecher von {seat} wird erschossen.</translation>
    </message>
    <message>
        <source>The {name} tunnel is open.</source>
        <translation>Der Tunnel „{name}“ ist offen.</translation>
    </message>
    <message>
        <source>The Guards have found the {name} tunnel.</source>
        <translation>Die Wachen haben den Tunnel „{name}“ gefunden.</translation>
    </message>
    <message>
        <source>The {name} tunnel collapses.</source>
        <translation>Der Tunnel „{name}“ stürzt ein.</translation>
    </message>
    <message>
        <source>{seat} refuses the Appel.</source>
        <translation>{seat} verweigert den Appell.</translation>
    </message>
    <message>
        <source>{seat} orders a general search, with a range of {total}.</source>
        <translation>{seat} ordnet eine Razzia mit Reichweite {total} an.</translation>
    </message>
    <message>
        <source>{seat} stakes everything on {name}.</source>
        <translation>{seat} setzt alles auf eine Karte: „{name}“.</translation>
    </message>
    <message>
        <source>The dice add up to {total}.</source>
        <translation>Die Würfel ergeben zusammen {total}.</translation>
    </message>
    <message>
        <source>The POW does not reach a target, and {seat} is out.</source>
        <translation>Der Ausbrecher erreicht kein Fluchtziel, und {seat} scheidet aus.</translation>
    </message>
    <message>
        <source>A POW of {seat} escapes {way}!</source>
        <translation>Ein Ausbrecher von {seat} entkommt {way}!</translation>
    </message>
    <message>
        <source>{seat} has two POWs out. This round is the last.</source>
        <translation>{seat} hat zwei Ausbrecher draußen. Diese Runde ist die letzte.</translation>
    </message>
    <message>
        <source>Time has run out.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>{seat} has left. A bot plays on, with an empty hand.</source>
        <translation>{seat} ist gegangen. Ein Bot spielt ohne Handkarten weiter.</translation>
    </message>
    <message>
        <source>Escape from Colditz</source>
        <translation>Escape from Colditz</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Do or Die cards</source>
        <translation>Alles oder nichts</translation>
    </message>
    <message>
        <source>Security Officer</source>
        <translation>Wachoffizier</translation>
    </message>
    <message>
        <source>Escape Officer</source>
        <translation>Fluchtoffizier</translation>
    </message>
    <message>
        <source>American Escape Officer</source>
        <translation>Fluchtoffizier (USA)</translation>
    </message>
    <message>
        <source>British Escape Officer</source>
        <translation>Fluchtoffizier (GB)</translation>
    </message>
    <message>
        <source>Dutch Escape Officer</source>
        <translation>Fluchtoffizier (NL)</translation>
    </message>
    <message>
        <source>French Escape Officer</source>
        <translation>Fluchtoffizier (F)</translation>
    </message>
    <message>
        <source>Polish Escape Officer</source>
        <translation>Fluchtoffizier (PL)</translation>
    </message>
    <message>
        <source>food</source>
        <translation>Proviant</translation>
    </message>
    <message>
        <source>documents</source>
        <translation>Papiere</translation>
    </message>
    <message>
        <source>compass</source>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>disguise</source>
        <translation>Verkleidung</translation>
    </message>
    <message>
        <source>a rope</source>
        <translation>ein Seil</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>einen Schlüssel</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>einen Ausweis</translation>
    </message>
    <message>
        <source>wire cutters</source>
        <translation>eine Drahtschere</translation>
    </message>
    <message>
        <source>{count} ropes</source>
        <translation>{count} Seile</translation>
    </message>
    <message>
        <source>{count} keys</source>
        <translation>{count} Schlüssel</translation>
    </message>
    <message>
        <source>{count} passes</source>
        <translation>{count} Ausweise</translation>
    </message>
    <message>
        <source>{count} pairs of wire cutters</source>
        <translation>{count} Drahtscheren</translation>
    </message>
    <message>
        <source>Canteen</source>
        <translation>Kantine</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Keller</translation>
    </message>
    <message>
        <source>Chapel</source>
        <translation>Kapelle</translation>
    </message>
    <message>
        <source>Dentist</source>
        <translation>Zahnarzt</translation>
    </message>
    <message>
        <source>Dormitory</source>
        <translation>Schlafsaal</translation>
    </message>
    <message>
        <source>Guardroom</source>
        <translation>Wachstube</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Küche</translation>
    </message>
    <message>
        <source>Laundry</source>
        <translation>Wäscherei</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bücherei</translation>
    </message>
    <message>
        <source>Parcel Office</source>
        <translation>Paketstelle</translation>
    </message>
    <message>
        <source>Schoolroom</source>
        <translation>Schulraum</translation>
    </message>
    <message>
        <source>Sick Bay</source>
        <translation>Lazarett</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Tailor</source>
        <translation>Schneider</translation>
    </message>
    <message>
        <source>Theatre</source>
        <translation>Theater</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Ferry</source>
        <translation>Fähre</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Highroad</source>
        <translation>Landstraße</translation>
    </message>
    <message>
        <source>Mill</source>
        <translation>Mühle</translation>
    </message>
    <message>
        <source>Park</source>
        <translation>Park</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Steinbruch</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Bahnhof</translation>
    </message>
    <message>
        <source>the Appel area</source>
        <translation>auf den Appellplatz</translation>
    </message>
    <message>
        <source>the inner courtyard</source>
        <translation>in den Innenhof</translation>
    </message>
    <message>
        <source>the outer courtyard</source>
        <translation>in den Außenhof</translation>
    </message>
    <message>
        <source>the grounds outside</source>
        <translation>ins Gelände vor dem Schloss</translation>
    </message>
    <message>
        <source>a safe area</source>
        <translation>in einen Schlupfwinkel</translation>
    </message>
    <message>
        <source>a guard post</source>
        <translation>auf einen Wachposten</translation>
    </message>
    <message>
        <source>the {name}</source>
        <translation>in den Bereich „{name}“</translation>
    </message>
    <message>
        <source>the {name} tunnel</source>
        <translation>in den Tunnel „{name}“</translation>
    </message>
    <message>
        <source>through a tunnel</source>
        <translation>durch einen Tunnel</translation>
    </message>
    <message>
        <source>down a rope</source>
        <translation>am Seil</translation>
    </message>
    <message>
        <source>through the wire</source>
        <translation>durch den Zaun</translation>
    </message>
    <message>
        <source>through a gate</source>
        <translation>durch ein Tor</translation>
    </message>
    <message>
        <source>in the staff car</source>
        <translation>im Dienstwagen</translation>
    </message>
    <message>
        <source>in a do-or-die dash</source>
        <translation>mit dem Mut der Verzweiflung</translation>
    </message>
    <message>
        <source>Chapel Tunnel</source>
        <translation>Tunnel: Kapelle</translation>
    </message>
    <message>
        <source>Canteen Tunnel</source>
        <translation>Tunnel: Kantine</translation>
    </message>
    <message>
        <source>Theatre Tunnel</source>
        <translation>Tunnel: Theater</translation>
    </message>
    <message>
        <source>Kit Part: Food</source>
        <translation>Fürs Paket: Proviant</translation>
    </message>
    <message>
        <source>Kit Part: Documents</source>
        <translation>Fürs Paket: Papiere</translation>
    </message>
    <message>
        <source>Kit Part: Compass</source>
        <translation>Fürs Paket: Kompass</translation>
    </message>
    <message>
        <source>Kit Part: Disguise</source>
        <translation>Fürs Paket: Verkleidung</translation>
    </message>
    <message>
        <source>Kit Part: Any</source>
        <translation>Fürs Paket: Joker</translation>
    </message>
    <message>
        <source>Cache: Rope</source>
        <translation>Versteck: Seil</translation>
    </message>
    <message>
        <source>Cache: Key</source>
        <translation>Versteck: Schlüssel</translation>
    </message>
    <message>
        <source>Cache: Pass</source>
        <translation>Versteck: Ausweis</translation>
    </message>
    <message>
        <source>Cache: Wire Cutters</source>
        <translation>Versteck: Drahtschere</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Entlassung</translation>
    </message>
    <message>
        <source>Move Freely</source>
        <translation>Freie Bahn</translation>
    </message>
    <message>
        <source>Hideaway</source>
        <translation>Abtauchen</translation>
    </message>
    <message>
        <source>Diversion</source>
        <translation>Ablenkung</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Spurt</translation>
    </message>
    <message>
        <source>Staff Car</source>
        <translation>Dienstwagen</translation>
    </message>
    <message>
        <source>Talisman</source>
        <translation>Talisman</translation>
    </message>
    <message>
        <source>Advance Warning</source>
        <translation>Vorwarnung</translation>
    </message>
    <message>
        <source>Bribe</source>
        <translation>Bestechung</translation>
    </message>
    <message>
        <source>Appel</source>
        <translation>Appell</translation>
    </message>
    <message>
        <source>Tunnel Discovered: Chapel</source>
        <translation>Tunnel entdeckt: Kapelle</translation>
    </message>
    <message>
        <source>Tunnel Discovered: Canteen</source>
        <translation>Tunnel entdeckt: Kantine</translation>
    </message>
    <message>
        <source>Tunnel Discovered: Theatre</source>
        <translation>Tunnel entdeckt: Theater</translation>
    </message>
    <message>
        <source>Shoot to Kill</source>
        <translation>Scharfer Schuss</translation>
    </message>
    <message>
        <source>Room Search</source>
        <translation>Stubenkontrolle</translation>
    </message>
    <message>
        <source>Confiscation</source>
        <translation>Beschlagnahme</translation>
    </message>
    <message>
        <source>Detain</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Do or Die: 3 Rolls</source>
        <translation>Alles oder nichts: 3&#xa0;Würfe</translation>
    </message>
    <message>
        <source>Do or Die: 4 Rolls</source>
        <translation>Alles oder nichts: 4&#xa0;Würfe</translation>
    </message>
    <message>
        <source>Do or Die: 5 Rolls</source>
        <translation>Alles oder nichts: 5&#xa0;Würfe</translation>
    </message>
    <message>
        <source>Do or Die: 6 Rolls</source>
        <translation>Alles oder nichts: 6&#xa0;Würfe</translation>
    </message>
    <message>
        <source>Do or Die: 7 Rolls</source>
        <translation>Alles oder nichts: 7&#xa0;Würfe</translation>
    </message>
    <message>
        <source>No Man Left Behind</source>
        <translation>No Man Left Behind</translation>
    </message>
    <message>
        <source>Prisoner</source>
        <translation>Häftling</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Wärter</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>The Yard</source>
        <translation>Der Hof</translation>
    </message>
    <message>
        <source>The Laundry</source>
        <translation>Die Wäscherei</translation>
    </message>
    <message>
        <source>The Fortress</source>
        <translation>Die Festung</translation>
    </message>
    <message>
        <source>Take turns as the prisoner</source>
        <translation>Häftling reihum</translation>
    </message>
    <message>
        <source>The die makes {seat} the prisoner.</source>
        <translation>Der Würfel macht {seat} zum Häftling.</translation>
    </message>
    <message>
        <source>Round {round}: {seat} is the prisoner.</source>
        <translation>Runde {round}: {seat} ist der Häftling.</translation>
    </message>
    <message>
        <source>{seat} runs from {source} to {target}.</source>
        <translation>{seat} rennt von {source} nach {target}.</translation>
    </message>
    <message>
        <source>{seat} moves guard {guard} from {source} to {target}.</source>
        <translation>{seat} zieht Wärter {guard} von {source} nach {target}.</translation>
    </message>
    <message>
        <source>{seat} is hemmed in and passes.</source>
        <translation>{seat} sitzt fest und setzt aus.</translation>
    </message>
    <message>
        <source>Guard {guard} is hemmed in and passes.</source>
        <translation>Wärter {guard} sitzt fest und setzt aus.</translation>
    </message>
    <message>
        <source>{seat} reaches the exit, and may take the round or go back.</source>
        <translation>{seat} erreicht den Ausgang: die Runde mitnehmen oder umkehren?</translation>
    </message>
    <message>
        <source>{seat} escapes and takes the round.</source>
        <translation>{seat} entkommt und holt die Runde.</translation>
    </message>
    <message>
        <source>{seat} calls “No Man Left Behind!” and turns back.</source>
        <translation>{seat} ruft „Keiner bleibt zurück!“ und macht kehrt.</translation>
    </message>
    <message>
        <source>{seat} is back in the cell. No man is left behind!</source>
        <translation>{seat} ist wieder in der Zelle. Keiner bleibt zurück!</translation>
    </message>
    <message>
        <source>Guard {guard} catches {seat}. The guards take the round.</source>
        <translation>Wärter {guard} schnappt {seat}. Die Runde geht an die Wärter.</translation>
    </message>
    <message>
        <source>Lights out! {seat} has run out of moves, and the guards take the round.</source>
        <translation>Licht aus! {seat} hat keine Züge mehr, und die Runde geht an die Wärter.</translation>
    </message>
    <message>
        <source>The match is tied.</source>
        <translation>Die Partie endet unentschieden.</translation>
    </message>
    <message>
        <source>{seat} has left the game, and a bot takes over.</source>
        <translation>{seat} hat das Spiel verlassen, ein Bot übernimmt.</translation>
    </message>
    <message>
        <source>There is no such square.</source>
        <translation>Dieses Feld gibt es nicht.</translation>
    </message>
    <message>
        <source>A piece that can move must move.</source>
        <translation>Wer ziehen kann, muss ziehen.</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>Eine Mauer ist im Weg.</translation>
    </message>
    <message>
        <source>A guard is in the way.</source>
        <translation>Ein Wärter steht im Weg.</translation>
    </message>
    <message>
        <source>The prisoner runs in one straight line: up, down, left or right.</source>
        <translation>Der Häftling rennt nur geradeaus: nach oben, unten, links oder rechts.</translation>
    </message>
    <message>
        <source>The prisoner moves diagonally only by one square, from blue to blue.</source>
        <translation>Schräg zieht der Häftling nur ein Feld weit, von Blau zu Blau.</translation>
    </message>
    <message>
        <source>The prisoner runs up to two squares, or three if he starts on grass.</source>
        <translation>Der Häftling rennt bis zu zwei Felder weit, vom Gras aus bis zu drei.</translation>
    </message>
    <message>
        <source>Guard {guard} moves now, by one square.</source>
        <translation>Jetzt zieht Wärter {guard}, und zwar ein Feld weit.</translation>
    </message>
    <message>
        <source>Guards may not enter the blue cell block.</source>
        <translation>Wärter dürfen nicht in den blauen Zellenblock.</translation>
    </message>
    <message>
        <source>Guards may not enter the exit or the squares around it.</source>
        <translation>Wärter dürfen weder auf den Ausgang noch auf die Felder ringsum.</translation>
    </message>
    <message>
        <source>That choice comes when the prisoner first reaches the exit.</source>
        <translation>Diese Wahl hat der Häftling, sobald er den Ausgang zum ersten Mal erreicht.</translation>
    </message>
    <message>
        <source>Take the round, or call “No Man Left Behind”.</source>
        <translation>Nimm die Runde mit oder ruf „Keiner bleibt zurück“.</translation>
    </message>
    <message>
        <source>A board file may have at most {most} bytes.</source>
        <translation>Eine Spielplandatei darf höchstens {most} Bytes groß sein.</translation>
    </message>
    <message>
        <source>Line {line}: this is not plain text. Save the board as a UTF-8 text file.</source>
        <translation>Zeile {line}: Das ist kein reiner Text. Speichere den Spielplan als UTF-8-Textdatei.</translation>
    </message>
    <message>
        <source>This is a spreadsheet’s own file, or another archive. Save the board as CSV or as plain text.</source>
        <translation>Das ist die Datei einer Tabellenkalkulation oder ein anderes Archiv. Speichere den Spielplan als CSV oder als reinen Text.</translation>
    </message>
    <message>
        <source>The file holds no board.</source>
        <translation>Die Datei enthält keinen Spielplan.</translation>
    </message>
    <message>
        <source>Line {line}: the cell in column {column} is empty. Type a full stop for plain floor.</source>
        <translation>Zeile {line}: Die Zelle in Spalte {column} ist leer. Tippe einen Punkt für einfachen Boden.</translation>
    </message>
    <message>
        <source>Line {line}: “{sign}” is not a square. Use . # B G P X 1 2 3, and start a comment with a semicolon.</source>
        <translation>Zeile {line}: „{sign}“ ist kein Feld. Erlaubt sind . # B G P X 1 2 3, und Kommentare beginnen mit einem Semikolon.</translation>
    </message>
    <message>
        <source>Line {line}: this row is {count} wide, but the row on line {first} is {width} wide.</source>
        <translation>Zeile {line}: Diese Reihe hat die Breite {count}, die in Zeile {first} aber {width}.</translation>
    </message>
    <message>
        <source>Line {line}: a board may be at most {most} squares wide.</source>
        <translation>Zeile {line}: Ein Spielplan darf höchstens {most} Felder breit sein.</translation>
    </message>
    <message>
        <source>Line {line}: a board may be at most {most} squares tall.</source>
        <translation>Zeile {line}: Ein Spielplan darf höchstens {most} Felder hoch sein.</translation>
    </message>
    <message>
        <source>Line {line}: a board may have at most {most} squares, and this one is {width} × {height}.</source>
        <translation>Zeile {line}: Ein Spielplan darf höchstens {most} Felder haben, und dieser misst {width} × {height}.</translation>
    </message>
    <message>
        <source>Line {line}: a board must be at least {least} squares each way.</source>
        <translation>Zeile {line}: Ein Spielplan muss mindestens {least} Felder breit und hoch sein.</translation>
    </message>
    <message>
        <source>Lines {first} to {last}: the board has no {sign}. It needs one each of P, X, 1, 2 and 3.</source>
        <translation>Zeilen {first} bis {last}: Auf dem Spielplan fehlt das Zeichen {sign}. Er braucht P, X, 1, 2 und 3 je einmal.</translation>
    </message>
    <message>
        <source>Line {line}: this is a second {sign}. A board has one each of P, X, 1, 2 and 3.</source>
        <translation>Zeile {line}: Das Zeichen {sign} kommt doppelt vor. Ein Spielplan hat P, X, 1, 2 und 3 je einmal.</translation>
    </message>
    <message>
        <source>Line {line}: guard {sign} starts next to the exit, where guards may not go.</source>
        <translation>Zeile {line}: Wärter {sign} beginnt neben dem Ausgang, wo Wärter nicht hindürfen.</translation>
    </message>
    <message>
        <source>Line {line}: walls cut the exit off from the prisoner.</source>
        <translation>Zeile {line}: Mauern versperren dem Häftling jeden Weg zum Ausgang.</translation>
    </message>
    <message>
        <source>{most} and {last}</source>
        <translation>{most} und {last}</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Du bist nicht am Zug.</translation>
    </message>
    <message>
        <source>The move is not finished.</source>
        <translation>Der Zug ist noch nicht fertig.</translation>
    </message>
    <message>
        <source>The move is already finished.</source>
        <translation>Der Zug ist schon fertig.</translation>
    </message>
    <message>
        <source>This answer must be given before you can resign.</source>
        <translation>Aufgeben kannst du erst nach dieser Antwort.</translation>
    </message>
    <message>
        <source>Your cards do not allow that.</source>
        <translation>Das geben deine Karten nicht her.</translation>
    </message>
    <message>
        <source>There is no game called “{game}”. Choose from: {choices}.</source>
        <translation>Es gibt kein Spiel namens „{game}“. Zur Wahl stehen: {choices}.</translation>
    </message>
    <message>
        <source>{game} has no version {version}. The newest is {newest}.</source>
        <translation>{game} hat keine Version {version}. Die neueste ist {newest}.</translation>
    </message>
    <message>
        <source>There is no option “{key}”. This game has: {choices}.</source>
        <translation>Es gibt keine Option „{key}“. Dieses Spiel kennt: {choices}.</translation>
    </message>
    <message>
        <source>Option {key} cannot be “{value}”. Choose from: {choices}.</source>
        <translation>Die Option {key} kann nicht „{value}“ sein. Zur Wahl stehen: {choices}.</translation>
    </message>
    <message>
        <source>Option {key} must be a whole number from {low} to {high}, not “{value}”.</source>
        <translation>Die Option {key} muss eine ganze Zahl von {low} bis {high} sein, nicht „{value}“.</translation>
    </message>
    <message>
        <source>There is no role “{role}”. This game has: {choices}.</source>
        <translation>Es gibt keine Rolle „{role}“. Dieses Spiel kennt: {choices}.</translation>
    </message>
    <message>
        <source>This game has no roles to choose from.</source>
        <translation>In diesem Spiel gibt es keine Rollen zu wählen.</translation>
    </message>
    <message>
        <source>{game} is for {low} to {high} seats, not {count}.</source>
        <translation>{game} ist für {low} bis {high} Spieler, nicht für {count}.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Flott</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Ohne Animation</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Chime when it is my turn</source>
        <translation>Gong, wenn ich am Zug bin</translation>
    </message>
    <message>
        <source>Show first-game tips</source>
        <translation>Hinweise für Neulinge zeigen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when you next start the program.</source>
        <translation>Die Sprache wechselt beim nächsten Start des Programms.</translation>
    </message>
    <message>
        <source>Level in “Play against bots”</source>
        <translation>Stärke bei „Gegen Bots spielen“</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>PromptBar</name>
    <message>
        <source>Skip ahead</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Ergebnis zeigen</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>Round {number}: {name}</source>
        <translation>Runde {number}: {name}</translation>
    </message>
    <message>
        <source>Escapes: {count}</source>
        <translation>Fluchten: {count}</translation>
    </message>
    <message>
        <source>Prisoner, rounds won: {count}</source>
        <translation>Runden für den Häftling: {count}</translation>
    </message>
    <message>
        <source>Guards, rounds won: {count}</source>
        <translation>Runden für die Wärter: {count}</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Game records</source>
        <translation>Spielaufzeichnungen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Saved as {file}. Anyone can check it by opening it with Swedish Curtains.</source>
        <translation>Gespeichert als {file}. Wer die Datei mit Swedish Curtains öffnet, kann sie prüfen.</translation>
    </message>
    <message>
        <source>Record saved</source>
        <translation>Aufzeichnung gespeichert</translation>
    </message>
    <message>
        <source>The record was not saved</source>
        <translation>Die Aufzeichnung wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Save the record</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Position in the game</source>
        <translation>Stelle im Spiel</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Wiedergabe schließen</translation>
    </message>
    <message>
        <source>Fair: everything checks. {result}</source>
        <translation>Fair: Alles stimmt. {result}</translation>
    </message>
    <message>
        <source>Cheated. {result}</source>
        <translation>Nicht fair. {result}</translation>
    </message>
    <message>
        <source>Unfinished: everything checks so far.</source>
        <translation>Nicht beendet: Bis hierher stimmt alles.</translation>
    </message>
    <message>
        <source>One machine went on from another game, which this says nothing about.</source>
        <translation>Ein Rechner hat an ein anderes Spiel angeknüpft, über das dies nichts aussagt.</translation>
    </message>
    <message>
        <source>This machine signed it. Machines at the table: {count}.</source>
        <translation>Dieser Rechner hat mitsigniert. Rechner am Tisch: {count}.</translation>
    </message>
    <message>
        <source>This machine did not sign it, so compare the fingerprint with a player’s. Machines: {count}.</source>
        <translation>Nicht hier signiert: Vergleiche den Fingerabdruck mit einem Spieler. Rechner: {count}.</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Ergebnis zeigen</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Zurück zur Wiedergabe</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Space, held</source>
        <translation>Leertaste halten</translation>
    </message>
    <message>
        <source>Peek at your cards</source>
        <translation>In deine Karten spicken</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Confirm your move, or skip ahead to it</source>
        <translation>Zug bestätigen oder bis zu deinem Zug vorspulen</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Close a tip, or go back to the board</source>
        <translation>Hinweis schließen oder zurück zum Spielplan</translation>
    </message>
    <message>
        <source>A hint, in games against bots</source>
        <translation>Ein Tipp, in Spielen gegen Bots</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ton an oder aus</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fairplay</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>Take a seat</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Bot dazu</translation>
    </message>
    <message>
        <source>Add a player here</source>
        <translation>Mitspieler hier</translation>
    </message>
    <message>
        <source>Level of the next bot</source>
        <translation>Stärke des nächsten Bots</translation>
    </message>
    <message>
        <source>Seats: {taken} of {most}</source>
        <translation>Plätze: {taken} von {most}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>On this machine</source>
        <translation>An diesem Rechner</translation>
    </message>
    <message>
        <source>Opened the table</source>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>On {name}’s machine</source>
        <translation>Am Rechner von {name}</translation>
    </message>
    <message>
        <source>Free {name}’s seat</source>
        <translation>Platz von {name} räumen</translation>
    </message>
    <message>
        <source>Role by lot</source>
        <translation>Rolle per Los</translation>
    </message>
    <message>
        <source>{name}’s role</source>
        <translation>Rolle von {name}</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>{name} is watching</source>
        <translation>{name} schaut zu</translation>
    </message>
    <message>
        <source>{name}’s machine leaves with all its seats, and cannot come back to this table.</source>
        <translation>Der Rechner von {name} geht mit all seinen Spielern und kann nicht an diesen Tisch zurück.</translation>
    </message>
    <message>
        <source>Remove this guest?</source>
        <translation>Diesen Gast wegschicken?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Wegschicken</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name} wegschicken</translation>
    </message>
    <message>
        <source>You will take turns at this machine.</source>
        <translation>Ihr wechselt euch an diesem Rechner ab.</translation>
    </message>
    <message>
        <source>You will take turns at this machine, with a curtain in between.</source>
        <translation>Ihr wechselt euch an diesem Rechner ab, dazwischen fällt ein Vorhang.</translation>
    </message>
    <message>
        <source>Who else is playing here?</source>
        <translation>Wer spielt hier noch mit?</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Caught cheating</source>
        <translation>Hat geschummelt</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Nicht da</translation>
    </message>
    <message>
        <source>Left, and a bot plays on</source>
        <translation>Weg, ein Bot spielt weiter</translation>
    </message>
    <message>
        <source>Resigning</source>
        <translation>Gibt auf</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>At this machine</source>
        <translation>An diesem Rechner</translation>
    </message>
</context>
<context>
    <name>Seeking</name>
    <message>
        <source>Find them by address</source>
        <translation>Per Adresse suchen</translation>
    </message>
    <message>
        <source>If they are back but not found, one of you types the other’s address.</source>
        <translation>Wenn sie zurück sind, aber nicht gefunden werden, tippt eine Seite die Adresse der anderen ein.</translation>
    </message>
    <message>
        <source>Their address</source>
        <translation>Ihre Adresse</translation>
    </message>
    <message>
        <source>This machine’s address</source>
        <translation>Adresse dieses Rechners</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Versuchen</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Spread</name>
    <message>
        <source>Put them away</source>
        <translation>Wegstecken</translation>
    </message>
    <message>
        <source>Your secret cards</source>
        <translation>Deine geheimen Karten</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Cheat caught</source>
        <translation>Schummler erwischt</translation>
    </message>
    <message>
        <source>Fair play: {count} checked</source>
        <translation>Fairplay: {count} geprüft</translation>
    </message>
    <message>
        <source>Table fingerprint</source>
        <translation>Fingerabdruck des Tisches</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Aus einer Datei</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>The game was called off.</source>
        <translation>Das Spiel wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Waiting for {names} to confirm the result.</source>
        <translation>Das Ergebnis muss noch bestätigt werden von: {names}.</translation>
    </message>
    <message>
        <source>The game is waiting for {names} to come back.</source>
        <translation>Das Spiel wartet auf die Rückkehr von {names}.</translation>
    </message>
    <message>
        <source>The cards are being shuffled.</source>
        <translation>Die Karten werden gemischt.</translation>
    </message>
    <message>
        <source>Cards are being dealt.</source>
        <translation>Karten werden verteilt.</translation>
    </message>
    <message>
        <source>Lots are being drawn.</source>
        <translation>Es wird gelost.</translation>
    </message>
    <message>
        <source>{name} is rolling.</source>
        <translation>{name} würfelt.</translation>
    </message>
    <message>
        <source>The dice are rolling.</source>
        <translation>Die Würfel rollen.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>{name} ist am Zug.</translation>
    </message>
    <message>
        <source>Waiting for {names} to answer.</source>
        <translation>Wir warten auf Antwort von {names}.</translation>
    </message>
    <message>
        <source>Every machine is giving its answer.</source>
        <translation>Jeder Rechner gibt seine Antwort.</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>Story</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>The game is being set up.</source>
        <translation>Das Spiel wird aufgebaut.</translation>
    </message>
</context>
<context>
    <name>TableList</name>
    <message>
        <source>Tables appear here by themselves. If a friend’s is missing, check that you are on the same Wi-Fi, that it is not a guest network that keeps devices apart, and that the firewall, or Local Network access on a Mac, lets this game through.</source>
        <translation>Tische erscheinen hier von selbst. Fehlt einer, prüfe, ob ihr im selben WLAN seid, ob es kein Gastnetz ist, das Geräte voneinander abschottet, und ob die Firewall (am Mac: der Zugriff aufs lokale Netzwerk) dieses Spiel durchlässt.</translation>
    </message>
    <message>
        <source>No table is open yet</source>
        <translation>Noch ist kein Tisch offen</translation>
    </message>
    <message>
        <source>Check the network</source>
        <translation>Netzwerk testen</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>Tische in diesem Netz</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Confirm your move, or undo it.</source>
        <translation>Bestätige deinen Zug oder nimm ihn zurück.</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>Tipp: {move}</translation>
    </message>
    <message>
        <source>Your move is on its way.</source>
        <translation>Dein Zug ist unterwegs.</translation>
    </message>
    <message>
        <source>Your move is being played.</source>
        <translation>Dein Zug wird ausgeführt.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Time is running out. Your machine will move for you.</source>
        <translation>Die Zeit wird knapp. Gleich zieht dein Rechner für dich.</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>Zum Spielplan</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>New game without them</source>
        <translation>Neues Spiel ohne Schummler</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Save the evidence</source>
        <translation>Beweise speichern</translation>
    </message>
    <message>
        <source>Save the record</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Nobody sees your move until you confirm it. Until then you can undo any of it.</source>
        <translation>Niemand sieht deinen Zug, bevor du ihn bestätigst. Bis dahin kannst du alles zurücknehmen.</translation>
    </message>
    <message>
        <source>Your machine checks every shuffle, roll and move for itself. Look here to see how.</source>
        <translation>Dein Rechner prüft jedes Mischen, jeden Wurf und jeden Zug selbst. Hier siehst du, wie.</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Ton einschalten</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Ton ausschalten</translation>
    </message>
</context>
<context>
    <name>TermsForm</name>
    <message>
        <source>Table name</source>
        <translation>Tischname</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>Bedenkzeit</translation>
    </message>
    <message>
        <source>Spectators</source>
        <translation>Zuschauer</translation>
    </message>
    <message>
        <source>Passcode</source>
        <translation>Kennwort</translation>
    </message>
    <message>
        <source>Needed to join</source>
        <translation>Zum Beitreten nötig</translation>
    </message>
    <message>
        <source>None: anyone may join</source>
        <translation>Keins: offen für alle</translation>
    </message>
    <message>
        <source>{seconds} seconds a move</source>
        <translation>{seconds} Sekunden pro Zug</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Aus einer Datei</translation>
    </message>
    <message>
        <source>Use a file…</source>
        <translation>Datei wählen&#xa0;…</translation>
    </message>
    <message>
        <source>{file} cannot be read: {reason}</source>
        <translation>{file} lässt sich nicht lesen: {reason}</translation>
    </message>
</context>
<context>
    <name>TipBubble</name>
    <message>
        <source>No more tips</source>
        <translation>Keine Hinweise mehr</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
</context>
<context>
    <name>TradeSheet</name>
    <message>
        <source>You give</source>
        <translation>Du gibst</translation>
    </message>
    <message>
        <source>You get</source>
        <translation>Du bekommst</translation>
    </message>
    <message>
        <source>Trade with</source>
        <translation>Tauschen mit</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Make the offer</source>
        <translation>Anbieten</translation>
    </message>
</context>
<context>
    <name>Unmasking</name>
    <message>
        <source>Nobody’s</source>
        <translation>Ohne Bruder</translation>
    </message>
    <message>
        <source>Not opened</source>
        <translation>Nicht aufgedeckt</translation>
    </message>
    <message>
        <source>Nobody was seen to bluff: not one bar was taken for a stranger.</source>
        <translation>Kein Bluff in Sicht: Niemand hat auch nur einen Stab für einen Fremden entfernt.</translation>
    </message>
    <message>
        <source>Biggest bluffer: {name}, who took {feints} of {handled} bars from other men’s windows.</source>
        <translation>Am dreistesten geblufft hat {name}. Stäbe aus fremden Fenstern: {feints} von {handled}.</translation>
    </message>
    <message>
        <source>{percent}% bluff</source>
        <translation>{percent}&#xa0;% Bluff</translation>
    </message>
</context>
<context>
    <name>WallView</name>
    <message>
        <source>Freed by</source>
        <translation>Befreit von</translation>
    </message>
    <message>
        <source>Out of the game: {count}</source>
        <translation>Aus dem Spiel: {count}</translation>
    </message>
    <message>
        <source>The guard!</source>
        <translation>Der Wärter!</translation>
    </message>
    <message>
        <source>No move</source>
        <translation>Kein Zug</translation>
    </message>
    <message>
        <source>1 bar out</source>
        <translation>1 Stab raus</translation>
    </message>
    <message>
        <source>{count} to move</source>
        <translation>{count} versetzen</translation>
    </message>
    <message>
        <source>Your secret</source>
        <translation>Dein Geheimnis</translation>
    </message>
    <message>
        <source>Hold Space</source>
        <translation>Leertaste halten</translation>
    </message>
</context>
<context>
    <name>WaysOut</name>
    <message>
        <source>Ways out</source>
        <translation>Fluchtwege</translation>
    </message>
    <message>
        <source>Click any POW to see how he could escape, and what each way still needs.</source>
        <translation>Klick auf einen Ausbrecher, um seine Fluchtwege zu sehen und was dafür noch fehlt.</translation>
    </message>
    <message>
        <source>No way leads out from here.</source>
        <translation>Von hier führt kein Weg hinaus.</translation>
    </message>
    <message>
        <source>Every way also needs an Escape Kit, which is ready to be assembled.</source>
        <translation>Jeder Weg braucht auch ein Fluchtpaket. Du kannst es jetzt schnüren.</translation>
    </message>
    <message>
        <source>Every way also needs an Escape Kit. It lacks: {components}.</source>
        <translation>Jeder Weg braucht auch ein Fluchtpaket. Was noch fehlt: {components}.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Leave this table before you open a record.</source>
        <translation>Verlass diesen Tisch, bevor du eine Aufzeichnung öffnest.</translation>
    </message>
    <message>
        <source>You have left the table</source>
        <translation>Du hast den Tisch verlassen</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>Every move is saved, and Resume brings you back. Any other players will have to wait for you.</source>
        <translation>Jeder Zug ist gespeichert, und mit „Fortsetzen“ kommst du zurück. Wer mitspielt, muss auf dich warten.</translation>
    </message>
    <message>
        <source>Quit in the middle of the game?</source>
        <translation>Mitten im Spiel aufhören?</translation>
    </message>
    <message>
        <source>Save and quit</source>
        <translation>Speichern und beenden</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Random bot</source>
        <translation>Zufallsbot</translation>
    </message>
    <message>
        <source>Casual bot</source>
        <translation>Lockerer Bot</translation>
    </message>
    <message>
        <source>Sharp bot</source>
        <translation>Gerissener Bot</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Place {place}</source>
        <translation>Platz {place}</translation>
    </message>
</context>
<context>
    <name>_Way</name>
    <message>
        <source>{mp} MP</source>
        <translation>{mp} BP</translation>
    </message>
    <message>
        <source>Needs {items}</source>
        <translation>Braucht {items}</translation>
    </message>
    <message>
        <source>Equipped for it</source>
        <translation>Alles dabei</translation>
    </message>
</context>
</TS>
