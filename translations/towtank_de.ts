<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Diagram</name>
    <message>
        <source>It has %L1 boxes and lines, and the limit is %L2</source>
        <translation>Es hat %L1 Kästen und Linien, die Grenze liegt bei %L2</translation>
    </message>
    <message>
        <source>The activity has no actions</source>
        <translation>Die Aktivität hat keine Aktionen</translation>
    </message>
    <message>
        <source>%1 (package)</source>
        <translation>%1 (Paket)</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Objects after the scripts</source>
        <translation>Objekte nach den Skripten</translation>
    </message>
    <message>
        <source>%1 (state machine)</source>
        <translation>%1 (Zustandsautomat)</translation>
    </message>
    <message>
        <source>%1 (sequence)</source>
        <translation>%1 (Sequenz)</translation>
    </message>
    <message>
        <source>%1 (activity)</source>
        <translation>%1 (Aktivität)</translation>
    </message>
    <message>
        <source>%1 (control flow)</source>
        <translation>%1 (Kontrollfluss)</translation>
    </message>
    <message>
        <source>The model has no classes</source>
        <translation>Das Modell hat keine Klassen</translation>
    </message>
    <message>
        <source>(from %1)</source>
        <translation>(aus %1)</translation>
    </message>
    <message>
        <source>%1 has no body</source>
        <translation>%1 hat keinen Rumpf</translation>
    </message>
    <message>
        <source>The body of %1 does not compile</source>
        <translation>Der Rumpf von %1 lässt sich nicht übersetzen</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>+ 1 more link…</source>
        <translation>+ 1 weiterer Link…</translation>
    </message>
    <message>
        <source>+ %L1 more links…</source>
        <translation>+ %L1 weitere Links…</translation>
    </message>
    <message>
        <source>1 more object is not shown</source>
        <translation>1 weiteres Objekt wird nicht gezeigt</translation>
    </message>
    <message>
        <source>%L1 more objects are not shown</source>
        <translation>%L1 weitere Objekte werden nicht gezeigt</translation>
    </message>
    <message>
        <source>There are no objects</source>
        <translation>Es gibt keine Objekte</translation>
    </message>
    <message>
        <source>The interaction has no lifelines</source>
        <translation>Die Interaktion hat keine Lebenslinien</translation>
    </message>
    <message>
        <source>The state machine has no states</source>
        <translation>Der Zustandsautomat hat keine Zustände</translation>
    </message>
</context>
<context>
    <name>Graphviz</name>
    <message>
        <source>the layout program&apos;s answer could not be read</source>
        <translation>die Antwort des Layoutprogramms war nicht lesbar</translation>
    </message>
    <message>
        <source>%1 could not be started</source>
        <translation>%1 ließ sich nicht starten</translation>
    </message>
    <message>
        <source>layout was stopped</source>
        <translation>das Anordnen wurde abgebrochen</translation>
    </message>
    <message>
        <source>layout took too long</source>
        <translation>das Anordnen dauerte zu lange</translation>
    </message>
    <message>
        <source>the layout program failed</source>
        <translation>das Layoutprogramm ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>finding its lines took too long</source>
        <translation>das Führen der Linien dauerte zu lange</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>the file&apos;s name must end in .svg, .png or .pdf</source>
        <translation>der Dateiname muss auf .svg, .png oder .pdf enden</translation>
    </message>
    <message>
        <source>the picture could not be made</source>
        <translation>das Bild ließ sich nicht erzeugen</translation>
    </message>
    <message>
        <source>UML diagram</source>
        <translation>UML-Diagramm</translation>
    </message>
    <message>
        <source>Drawn by Towtank</source>
        <translation>Gezeichnet mit Towtank</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>The editor opens files of up to %1 MB.</source>
        <translation>Der Editor öffnet Dateien bis %1 MB.</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>Es ist keine Textdatei.</translation>
    </message>
    <message>
        <source>The text has characters that its encoding, %1, cannot hold.</source>
        <translation>Der Text enthält Zeichen, die seine Kodierung %1 nicht darstellen kann.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A workbench for testing UML design models.</source>
        <translation>Eine Werkbank zum Testen von UML-Entwurfsmodellen.</translation>
    </message>
    <message>
        <source>The files and folders of a project.</source>
        <translation>Die Dateien und Ordner eines Projekts.</translation>
    </message>
</context>
<context>
    <name>towtank::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>towtank::ui::BreakpointList</name>
    <message>
        <source>%1 is written</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Any invariant turns false</source>
        <translation>Eine Invariante wird falsch</translation>
    </message>
    <message>
        <source>%1 turns false</source>
        <translation>%1 wird falsch</translation>
    </message>
</context>
<context>
    <name>towtank::ui::BreakpointsPanel</name>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>Break When &amp;Written</source>
        <translation>Beim &amp;Schreiben anhalten</translation>
    </message>
    <message>
        <source>Break When Fa&amp;lse</source>
        <translation>Bei &amp;Verletzung anhalten</translation>
    </message>
    <message>
        <source>Click in an editor&apos;s margin to stop at a line.</source>
        <translation>Klicken Sie in den Rand eines Editors, um an einer Zeile anzuhalten.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Condition…</source>
        <translation>Bedingung…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation>%1, falls %2</translation>
    </message>
    <message>
        <source>&amp;Any Invariant</source>
        <translation>&amp;Jede Invariante</translation>
    </message>
    <message>
        <source>Stop only if this OCL is true after the write; self is the object:</source>
        <translation>Nur anhalten, wenn dieses OCL nach dem Schreiben wahr ist; self ist das Objekt:</translation>
    </message>
    <message>
        <source>Stop only if this OCL is true:</source>
        <translation>Nur anhalten, wenn dieses OCL wahr ist:</translation>
    </message>
    <message>
        <source>Breakpoint Condition</source>
        <translation>Bedingung des Haltepunkts</translation>
    </message>
    <message>
        <source>&amp;Remove Breakpoint</source>
        <translation>Haltepunkt &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Set Breakpoint</source>
        <translation>Haltepunkt &amp;setzen</translation>
    </message>
    <message>
        <source>&amp;Condition…</source>
        <translation>&amp;Bedingung…</translation>
    </message>
    <message>
        <source>&amp;Disable</source>
        <translation>&amp;Deaktivieren</translation>
    </message>
    <message>
        <source>&amp;Enable</source>
        <translation>&amp;Aktivieren</translation>
    </message>
</context>
<context>
    <name>towtank::ui::CallsPanel</name>
    <message>
        <source>The run has too many calls to draw, so these are the ones from step %L1 to step %L2.</source>
        <translation>Der Lauf hat zu viele Aufrufe zum Zeichnen; dies sind die von Schritt %L1 bis Schritt %L2.</translation>
    </message>
</context>
<context>
    <name>towtank::ui::CompareWindow</name>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Compare Steps</source>
        <translation>Schritte vergleichen</translation>
    </message>
    <message>
        <source>The objects are the same at both steps.</source>
        <translation>Die Objekte sind in beiden Schritten gleich.</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>Von Schritt</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>Bis Schritt</translation>
    </message>
    <message>
        <source>This action last wrote %1.</source>
        <translation>Diese Aktion hat %1 zuletzt geschrieben.</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>zerstört</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>created</source>
        <translation>erzeugt</translation>
    </message>
    <message>
        <source>set</source>
        <translation>gesetzt</translation>
    </message>
    <message>
        <source>step %L1</source>
        <translation>Schritt %L1</translation>
    </message>
    <message>
        <source>undone by reject</source>
        <translation>durch reject zurückgenommen</translation>
    </message>
    <message>
        <source>There are more than can be listed.</source>
        <translation>Es gibt mehr, als sich auflisten lassen.</translation>
    </message>
</context>
<context>
    <name>towtank::ui::CompletionList</name>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
</context>
<context>
    <name>towtank::ui::Console</name>
    <message>
        <source>Transcript</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>What you do on the diagram appears here as a command.</source>
        <translation>Was Sie im Diagramm tun, erscheint hier als Befehl.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>create a : Class,  a.x := 1,  a.op(),  or any OCL</source>
        <translation>create a : Klasse,  a.x := 1,  a.op(),  oder beliebiges OCL</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
</context>
<context>
    <name>towtank::ui::DebugBar</name>
    <message>
        <source>Back from the call, and about to write.</source>
        <translation>Zurück aus dem Aufruf, vor dem Schreiben.</translation>
    </message>
    <message>
        <source>Checking %1.</source>
        <translation>%1 wird geprüft.</translation>
    </message>
    <message>
        <source>Checking the state. If a rule is broken, the reject block is undone.</source>
        <translation>Der Zustand wird geprüft. Ist eine Regel verletzt, wird der reject-Block zurückgenommen.</translation>
    </message>
    <message>
        <source>The test has ended, and passed.</source>
        <translation>Der Test ist beendet und bestanden.</translation>
    </message>
    <message>
        <source>The test has ended, and failed.</source>
        <translation>Der Test ist beendet und fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The test has ended without a verdict.</source>
        <translation>Der Test ist ohne Urteil beendet.</translation>
    </message>
    <message>
        <source>In %1, inside a reject block.</source>
        <translation>In %1, innerhalb eines reject-Blocks.</translation>
    </message>
    <message>
        <source>In %1.</source>
        <translation>In %1.</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>Debugger</translation>
    </message>
    <message>
        <source>Edited since this run began. Restart to use the new text.</source>
        <translation>Seit Beginn dieses Laufs bearbeitet. Starten Sie neu, um den neuen Text zu verwenden.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step </source>
        <translation>Schritt </translation>
    </message>
    <message>
        <source> of %L1</source>
        <translation> von %L1</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>%1 läuft…</translation>
    </message>
    <message>
        <source>Failure: %1</source>
        <translation>Fehlschlag: %1</translation>
    </message>
    <message>
        <source>The breakpoint&apos;s condition cannot be evaluated: %1</source>
        <translation>Die Bedingung des Haltepunkts lässt sich nicht auswerten: %1</translation>
    </message>
    <message>
        <source>At a breakpoint. %1</source>
        <translation>An einem Haltepunkt. %1</translation>
    </message>
    <message>
        <source>At a breakpoint: here %1.</source>
        <translation>An einem Haltepunkt: %1.</translation>
    </message>
    <message>
        <source>Interrupted. %1</source>
        <translation>Unterbrochen. %1</translation>
    </message>
    <message>
        <source>Running %2: %L1 steps so far…</source>
        <translation>%2 läuft: bisher %L1 Schritte…</translation>
    </message>
</context>
<context>
    <name>towtank::ui::Debugging</name>
    <message>
        <source>This test&apos;s history is too large to keep, so it cannot be debugged.</source>
        <translation>Der Verlauf dieses Tests ist zu groß zum Aufbewahren; er lässt sich daher nicht debuggen.</translation>
    </message>
    <message>
        <source>Objects at This Step</source>
        <translation>Objekte in diesem Schritt</translation>
    </message>
    <message>
        <source>Variables and Watches</source>
        <translation>Variablen und Ausdrücke</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Call Stack</source>
        <translation>Aufrufstapel</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>There is no test to debug.</source>
        <translation>Es gibt keinen Test zum Debuggen.</translation>
    </message>
    <message>
        <source>Debug %1</source>
        <translation>%1 debuggen</translation>
    </message>
    <message>
        <source>The project has errors that keep its tests from running.</source>
        <translation>Das Projekt hat Fehler, die seine Tests am Laufen hindern.</translation>
    </message>
    <message>
        <source>There is no test named %1 any more.</source>
        <translation>Es gibt keinen Test namens %1 mehr.</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>Deb&amp;uggen</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>Interru&amp;pt</source>
        <translation>&amp;Unterbrechen</translation>
    </message>
    <message>
        <source>&amp;Stop Debugging</source>
        <translation>Debuggen b&amp;eenden</translation>
    </message>
    <message>
        <source>Return from &amp;Jump</source>
        <translation>Vom S&amp;prung zurückkehren</translation>
    </message>
    <message>
        <source>Set T&amp;his Step Aside</source>
        <translation>Diesen Schritt &amp;merken</translation>
    </message>
    <message>
        <source>Step %L1 is set aside for comparing.</source>
        <translation>Schritt %L1 ist zum Vergleichen gemerkt.</translation>
    </message>
    <message>
        <source>Co&amp;mpare Steps…</source>
        <translation>Schritte &amp;vergleichen…</translation>
    </message>
    <message>
        <source>Debug Current &amp;Test</source>
        <translation>Aktuellen &amp;Test debuggen</translation>
    </message>
    <message>
        <source>Debug Selected &amp;Failure</source>
        <translation>Gewählten &amp;Fehlschlag debuggen</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Debuggen</translation>
    </message>
    <message>
        <source>Debug Failure</source>
        <translation>Fehlschlag debuggen</translation>
    </message>
    <message>
        <source>Debug This Test</source>
        <translation>Diesen Test debuggen</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Step &amp;Over</source>
        <translation>&amp;Schritt darüber</translation>
    </message>
    <message>
        <source>Step &amp;Into</source>
        <translation>Schritt h&amp;inein</translation>
    </message>
    <message>
        <source>Step O&amp;ut</source>
        <translation>Schritt her&amp;aus</translation>
    </message>
    <message>
        <source>Ru&amp;n to Line</source>
        <translation>Bis zur &amp;Zeile ausführen</translation>
    </message>
    <message>
        <source>&amp;Reverse Continue</source>
        <translation>&amp;Rückwärts weiter</translation>
    </message>
    <message>
        <source>Step Back O&amp;ver</source>
        <translation>Rückschritt &amp;darüber</translation>
    </message>
    <message>
        <source>Step B&amp;ack Into</source>
        <translation>Rü&amp;ckschritt hinein</translation>
    </message>
    <message>
        <source>Step Bac&amp;k Out</source>
        <translation>Rüc&amp;kschritt heraus</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>&amp;Haltepunkt umschalten</translation>
    </message>
    <message>
        <source>Breakpoint Con&amp;dition…</source>
        <translation>&amp;Bedingung des Haltepunkts…</translation>
    </message>
    <message>
        <source>Remove All Breakpoints</source>
        <translation>Alle Haltepunkte entfernen</translation>
    </message>
    <message>
        <source>Control Flow</source>
        <translation>Kontrollfluss</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Debug Current Test (F5)</source>
        <translation>Aktuellen Test debuggen (F5)</translation>
    </message>
</context>
<context>
    <name>towtank::ui::DiagramBrowser</name>
    <message>
        <source>Diagram to show</source>
        <translation>Anzuzeigendes Diagramm</translation>
    </message>
    <message>
        <source>There is no model to draw</source>
        <translation>Es gibt kein Modell zum Zeichnen</translation>
    </message>
    <message>
        <source>%1. This is its last version that did.</source>
        <translation>%1. Dies ist seine letzte übersetzbare Fassung.</translation>
    </message>
    <message>
        <source>The places of the boxes could not be saved: %1</source>
        <translation>Die Positionen der Kästen ließen sich nicht speichern: %1</translation>
    </message>
</context>
<context>
    <name>towtank::ui::DiagramCanvas</name>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>towtank::ui::DiagramTools</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find in the diagram</source>
        <translation>Im Diagramm suchen</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit to View</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Tidy Up</source>
        <translation>Neu anordnen</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>Bild exportieren…</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>Match %1 of %2</source>
        <translation>Treffer %1 von %2</translation>
    </message>
</context>
<context>
    <name>towtank::ui::DiagramView</name>
    <message>
        <source>Laying out the diagram…</source>
        <translation>Das Diagramm wird angeordnet…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Show Linked Objects</source>
        <translation>Verbundene Objekte zeigen</translation>
    </message>
    <message>
        <source>Go to Source</source>
        <translation>Zum Quelltext</translation>
    </message>
    <message>
        <source>Toggle Breakpoint</source>
        <translation>Haltepunkt umschalten</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>%1 was not written: %2</source>
        <translation>%1 wurde nicht geschrieben: %2</translation>
    </message>
    <message>
        <source>The diagram is drawn plainly, because %1.</source>
        <translation>Das Diagramm ist nur einfach gezeichnet, denn %1.</translation>
    </message>
</context>
<context>
    <name>towtank::ui::Document</name>
    <message>
        <source>Change this model in your modelling tool. It reloads here when you export it.</source>
        <translation>Ändern Sie dieses Modell in Ihrem Modellierungswerkzeug. Nach dem Export wird es hier neu geladen.</translation>
    </message>
    <message>
        <source>The file was not saved. %1</source>
        <translation>Die Datei wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>This text was not saved when the workbench last ended, and has been recovered.</source>
        <translation>Dieser Text war beim letzten Beenden nicht gespeichert und wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>Revert to the File</source>
        <translation>Auf die Datei zurücksetzen</translation>
    </message>
    <message>
        <source>The file cannot be read any more. %1</source>
        <translation>Die Datei lässt sich nicht mehr lesen. %1</translation>
    </message>
    <message>
        <source>Save This Text</source>
        <translation>Diesen Text speichern</translation>
    </message>
    <message>
        <source>Another program has changed this file. Saving will replace its changes.</source>
        <translation>Ein anderes Programm hat diese Datei geändert. Speichern ersetzt dessen Änderungen.</translation>
    </message>
    <message>
        <source>Load Its Version</source>
        <translation>Dessen Fassung laden</translation>
    </message>
</context>
<context>
    <name>towtank::ui::EditorArea</name>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>%1 lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>%1 cannot be made. %2</source>
        <translation>%1 lässt sich nicht anlegen. %2</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Open a file of the project, or add JAL or OCL from the File menu.</source>
        <translation>Öffnen Sie eine Datei des Projekts, oder legen Sie im Menü Datei JAL oder OCL an.</translation>
    </message>
</context>
<context>
    <name>towtank::ui::ExploreSession</name>
    <message>
        <source>(the project&apos;s scripts)</source>
        <translation>(die Skripte des Projekts)</translation>
    </message>
</context>
<context>
    <name>towtank::ui::Exploring</name>
    <message>
        <source>Explored State</source>
        <translation>Erkundeter Zustand</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Von vorn beginnen</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>&amp;Erkunden</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>&amp;Erkunden</translation>
    </message>
    <message>
        <source>Build a state by hand</source>
        <translation>Einen Zustand von Hand aufbauen</translation>
    </message>
    <message>
        <source>&amp;New Object</source>
        <translation>&amp;Neues Objekt</translation>
    </message>
    <message>
        <source>&amp;Undo Command</source>
        <translation>Befehl &amp;rückgängig machen</translation>
    </message>
    <message>
        <source>&amp;Redo Command</source>
        <translation>Befehl &amp;wiederholen</translation>
    </message>
    <message>
        <source>Run the &amp;Project&apos;s Scripts</source>
        <translation>Skripte des &amp;Projekts ausführen</translation>
    </message>
    <message>
        <source>Start &amp;Afresh</source>
        <translation>&amp;Von vorn beginnen</translation>
    </message>
    <message>
        <source>Save as &amp;Test…</source>
        <translation>Als &amp;Test speichern…</translation>
    </message>
    <message>
        <source>Save as Test</source>
        <translation>Als Test speichern</translation>
    </message>
    <message>
        <source>The test&apos;s name:</source>
        <translation>Name des Tests:</translation>
    </message>
    <message>
        <source>New Object</source>
        <translation>Neues Objekt</translation>
    </message>
    <message>
        <source>The test cannot be saved: %1.</source>
        <translation>Der Test lässt sich nicht speichern: %1.</translation>
    </message>
    <message>
        <source>What you did here could not be done again with the edited text, so this state still runs on the text as it was.</source>
        <translation>Ihre Schritte ließen sich mit dem bearbeiteten Text nicht wiederholen; dieser Zustand läuft daher weiter auf dem bisherigen Text.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>towtank::ui::FailureView</name>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Tatsächlich</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>Verdacht</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Aufrufstapel</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Nicht ausführbar</translation>
    </message>
    <message>
        <source>Unassigned condition</source>
        <translation>Bedingung ohne Wert</translation>
    </message>
    <message>
        <source>Unassigned argument</source>
        <translation>Argument ohne Wert</translation>
    </message>
    <message>
        <source>Missing target</source>
        <translation>Fehlendes Ziel</translation>
    </message>
    <message>
        <source>Precondition</source>
        <translation>Vorbedingung</translation>
    </message>
    <message>
        <source>Postcondition</source>
        <translation>Nachbedingung</translation>
    </message>
    <message>
        <source>Multiplicity</source>
        <translation>Multiplizität</translation>
    </message>
    <message>
        <source>Invariant</source>
        <translation>Invariante</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Orakel</translation>
    </message>
    <message>
        <source>Not rejected</source>
        <translation>Nicht abgewiesen</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Run-time error</source>
        <translation>Laufzeitfehler</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>Run the tests with Ctrl+R. When one fails, this tells what went wrong.</source>
        <translation>Führen Sie die Tests mit Strg+R aus. Schlägt einer fehl, steht hier, was schiefging.</translation>
    </message>
</context>
<context>
    <name>towtank::ui::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Recent Projects</source>
        <translation>&amp;Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>A body:</source>
        <translation>Ein Rumpf:</translation>
    </message>
    <message>
        <source>A test:</source>
        <translation>Ein Test:</translation>
    </message>
    <message>
        <source>A rule:</source>
        <translation>Eine Regel:</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;All</source>
        <translation>&amp;Alle speichern</translation>
    </message>
    <message>
        <source>&amp;Close File</source>
        <translation>Datei s&amp;chließen</translation>
    </message>
    <message>
        <source>Close &amp;Project</source>
        <translation>&amp;Projekt schließen</translation>
    </message>
    <message>
        <source>New File</source>
        <translation>Neue Datei</translation>
    </message>
    <message>
        <source>&amp;Open Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Files…</source>
        <translation>&amp;Dateien öffnen…</translation>
    </message>
    <message>
        <source>&amp;New JAL File…</source>
        <translation>&amp;Neue JAL-Datei…</translation>
    </message>
    <message>
        <source>New OC&amp;L File…</source>
        <translation>Neue OC&amp;L-Datei…</translation>
    </message>
</context>
<context>
    <name>towtank::ui::FindBar</name>
    <message>
        <source>Case</source>
        <translation>Groß/klein</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>Regex</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>towtank::ui::ImportPanel</name>
    <message>
        <source>Read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Übergangen</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>Nicht aufgelöst</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>This tells what was read from models that modelling tools have exported. The project has none.</source>
        <translation>Hier steht, was aus exportierten Modellen gelesen wurde. Das Projekt enthält keines.</translation>
    </message>
    <message>
        <source>%1, written by %2</source>
        <translation>%1, geschrieben von %2</translation>
    </message>
    <message>
        <source>(unnamed)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>Import Report</source>
        <translation>Importbericht</translation>
    </message>
</context>
<context>
    <name>towtank::ui::Locator</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>A class, operation, constraint, test or file; or a line number</source>
        <translation>Klasse, Operation, Einschränkung, Test oder Datei; oder eine Zeilennummer</translation>
    </message>
    <message>
        <source>Nothing has such a name.</source>
        <translation>Nichts hat einen solchen Namen.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>towtank::ui::MainWindow</name>
    <message>
        <source>Diagrams</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Show Control &amp;Flow</source>
        <translation>&amp;Kontrollfluss zeigen</translation>
    </message>
    <message>
        <source>Put the caret in the body of an operation.</source>
        <translation>Setzen Sie die Schreibmarke in den Rumpf einer Operation.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Find and Replace</source>
        <translation>&amp;Suchen und ersetzen</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>&amp;Nächster Treffer</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>V&amp;origer Treffer</translation>
    </message>
    <message>
        <source>Co&amp;mplete</source>
        <translation>&amp;Vervollständigen</translation>
    </message>
    <message>
        <source>Show T&amp;ype</source>
        <translation>&amp;Typ zeigen</translation>
    </message>
    <message>
        <source>To&amp;ggle Comment</source>
        <translation>Ko&amp;mmentar umschalten</translation>
    </message>
    <message>
        <source>F&amp;old or Unfold</source>
        <translation>&amp;Ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Fold or Unfold A&amp;ll</source>
        <translation>A&amp;lles ein- oder ausklappen</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Zur &amp;Definition</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>&amp;Next File</source>
        <translation>Nä&amp;chste Datei</translation>
    </message>
    <message>
        <source>Pre&amp;vious File</source>
        <translation>&amp;Vorige Datei</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Farbschema</translation>
    </message>
    <message>
        <source>Presentation &amp;Mode</source>
        <translation>&amp;Präsentationsmodus</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Towtank</source>
        <translation>Über &amp;Towtank</translation>
    </message>
    <message>
        <source>About Towtank</source>
        <translation>Über Towtank</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Towtank %1&lt;/h3&gt;&lt;p&gt;A workbench for testing UML design models.&lt;/p&gt;&lt;p&gt;Its source is under the MIT licence. This program uses QScintilla, and so comes under the GNU GPL, version 3.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Towtank %1&lt;/h3&gt;&lt;p&gt;Eine Werkbank zum Testen von UML-Entwurfsmodellen.&lt;/p&gt;&lt;p&gt;Der Quelltext steht unter der MIT-Lizenz. Dieses Programm verwendet QScintilla und fällt daher unter die GNU GPL, Version 3.&lt;/p&gt;&lt;p&gt;Die deutsche Übersetzung stammt von einem Sprachmodell.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Go to &amp;Anything…</source>
        <translation>Zu &amp;Name oder Zeile…</translation>
    </message>
</context>
<context>
    <name>towtank::ui::ProblemsPanel</name>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Next &amp;Problem</source>
        <translation>Nächstes &amp;Problem</translation>
    </message>
    <message>
        <source>Errors: %1   Warnings: %2</source>
        <translation>Fehler: %1   Warnungen: %2</translation>
    </message>
</context>
<context>
    <name>towtank::ui::ProjectTree</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>There are no model, JAL or OCL files here.</source>
        <translation>Hier gibt es keine Modell-, JAL- oder OCL-Dateien.</translation>
    </message>
</context>
<context>
    <name>towtank::ui::Shell</name>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
</context>
<context>
    <name>towtank::ui::StackPanel</name>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 weitere</translation>
    </message>
</context>
<context>
    <name>towtank::ui::StateEditor</name>
    <message>
        <source>Add an object, then double-click a value to set it, drag from one object&apos;s handle to another to link them, and right-click one to call an operation.</source>
        <translation>Fügen Sie ein Objekt hinzu. Ein Doppelklick auf einen Wert setzt ihn, Ziehen vom Griff eines Objekts zu einem anderen verbindet beide, und ein Rechtsklick ruft eine Operation auf.</translation>
    </message>
    <message>
        <source>&amp;New Object</source>
        <translation>&amp;Neues Objekt</translation>
    </message>
    <message>
        <source>&amp;Remove Link</source>
        <translation>Link &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Set</source>
        <translation>&amp;Setzen</translation>
    </message>
    <message>
        <source>&amp;Call</source>
        <translation>&amp;Aufrufen</translation>
    </message>
    <message>
        <source>&amp;Link To</source>
        <translation>&amp;Verbinden mit</translation>
    </message>
    <message>
        <source>&amp;Destroy</source>
        <translation>&amp;Zerstören</translation>
    </message>
    <message>
        <source>%1 cannot be set.</source>
        <translation>%1 lässt sich nicht setzen.</translation>
    </message>
    <message>
        <source>There is no association in which these two can be linked, or they are already.</source>
        <translation>Es gibt keine Assoziation, über die sich die beiden verbinden lassen, oder sie sind es schon.</translation>
    </message>
</context>
<context>
    <name>towtank::ui::StepDiagram</name>
    <message>
        <source>Debug a test to see its objects here.</source>
        <translation>Debuggen Sie einen Test, um hier seine Objekte zu sehen.</translation>
    </message>
    <message>
        <source>This is where %1 is destroyed.</source>
        <translation>Hier wird %1 zerstört.</translation>
    </message>
    <message>
        <source>This is where %1 is created.</source>
        <translation>Hier wird %1 erzeugt.</translation>
    </message>
    <message>
        <source>This is where %1 and %2 are parted.</source>
        <translation>Hier werden %1 und %2 getrennt.</translation>
    </message>
    <message>
        <source>This is where %1 and %2 are linked.</source>
        <translation>Hier werden %1 und %2 verbunden.</translation>
    </message>
    <message>
        <source>This is where %1.%2 became %3.</source>
        <translation>Hier wurde %1.%2 zu %3.</translation>
    </message>
    <message>
        <source>&amp;Go to Creation</source>
        <translation>Zur &amp;Erzeugung</translation>
    </message>
    <message>
        <source>&amp;Go to Last Write</source>
        <translation>Zum &amp;letzten Schreiben</translation>
    </message>
</context>
<context>
    <name>towtank::ui::TestRunner</name>
    <message>
        <source>The run was cancelled, and is not recorded.</source>
        <translation>Der Lauf wurde abgebrochen und wird nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>No test can run until the errors in the model are fixed.</source>
        <translation>Kein Test kann laufen, bevor die Fehler im Modell behoben sind.</translation>
    </message>
</context>
<context>
    <name>towtank::ui::Testing</name>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Put the caret in a test, or select one.</source>
        <translation>Setzen Sie die Schreibmarke in einen Test, oder wählen Sie einen aus.</translation>
    </message>
    <message>
        <source>Run &amp;All Tests</source>
        <translation>&amp;Alle Tests ausführen</translation>
    </message>
    <message>
        <source>Run &amp;Current Test</source>
        <translation>A&amp;ktuellen Test ausführen</translation>
    </message>
    <message>
        <source>Run &amp;Failed Tests</source>
        <translation>&amp;Fehlgeschlagene Tests ausführen</translation>
    </message>
    <message>
        <source>Ca&amp;ncel the Run</source>
        <translation>Lauf a&amp;bbrechen</translation>
    </message>
    <message>
        <source>Ne&amp;xt Failure</source>
        <translation>&amp;Nächster Fehlschlag</translation>
    </message>
    <message>
        <source>Run This Test</source>
        <translation>Diesen Test ausführen</translation>
    </message>
    <message>
        <source>Run Tests</source>
        <translation>Tests ausführen</translation>
    </message>
    <message>
        <source>Select a failure to see the objects at that moment.</source>
        <translation>Wählen Sie einen Fehlschlag, um die Objekte in jenem Moment zu sehen.</translation>
    </message>
</context>
<context>
    <name>towtank::ui::TestsPanel</name>
    <message>
        <source>not run</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>ohne Urteil</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>%v of %m</source>
        <translation>%v von %m</translation>
    </message>
    <message>
        <source>There are no tests yet.
Write one in a JAL file.</source>
        <translation>Es gibt noch keine Tests.
Schreiben Sie einen in eine JAL-Datei.</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Noch nicht ausgeführt</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed</source>
        <translation>%1 bestanden, %2 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1, %2 inconclusive</source>
        <translation>%1, %2 ohne Urteil</translation>
    </message>
    <message>
        <source>%1 (edited since)</source>
        <translation>%1 (seither bearbeitet)</translation>
    </message>
</context>
<context>
    <name>towtank::ui::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Step %L1: %2</source>
        <translation>Schritt %L1: %2</translation>
    </message>
</context>
<context>
    <name>towtank::ui::ValueTree</name>
    <message>
        <source>This action made the last write that the rule read.</source>
        <translation>Diese Aktion hat zuletzt geschrieben, was die Regel liest.</translation>
    </message>
    <message>
        <source>This is where %1 became %2.</source>
        <translation>Hier wurde %1 zu %2.</translation>
    </message>
    <message>
        <source>Break When Any %1 Is Written</source>
        <translation>Anhalten, wenn irgendein %1 geschrieben wird</translation>
    </message>
    <message>
        <source>Break When %1.%2 Is Written</source>
        <translation>Anhalten, wenn %1.%2 geschrieben wird</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>step %L1</source>
        <translation>Schritt %L1</translation>
    </message>
    <message>
        <source>find</source>
        <translation>suchen</translation>
    </message>
    <message>
        <source>Go to the action that last wrote it</source>
        <translation>Zur Aktion, die es zuletzt geschrieben hat</translation>
    </message>
    <message>
        <source>&amp;Go to Last Write</source>
        <translation>Zum &amp;letzten Schreiben</translation>
    </message>
    <message>
        <source>&amp;Copy Value</source>
        <translation>Wert &amp;kopieren</translation>
    </message>
</context>
<context>
    <name>towtank::ui::VariablesPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Watch an OCL expression</source>
        <translation>Einen OCL-Ausdruck beobachten</translation>
    </message>
    <message>
        <source>Remove Watch</source>
        <translation>Ausdruck entfernen</translation>
    </message>
    <message>
        <source>&amp;Edit Watch</source>
        <translation>Ausdruck &amp;bearbeiten</translation>
    </message>
</context>
<context>
    <name>towtank::ui::WelcomePage</name>
    <message>
        <source>Test a UML design before there is any code.</source>
        <translation>Testen Sie einen UML-Entwurf, bevor es Code gibt.</translation>
    </message>
    <message>
        <source>The example cannot be copied to %1.</source>
        <translation>Das Beispiel lässt sich nicht nach %1 kopieren.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>An example opens as a copy of your own, in your documents folder.</source>
        <translation>Ein Beispiel öffnet sich als eigene Kopie in Ihrem Dokumentenordner.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>A project is a folder with a model, exported as XMI or written for USE, and the JAL and OCL files that go with it. You can drop one here.</source>
        <translation>Ein Projekt ist ein Ordner mit einem Modell, als XMI exportiert oder für USE geschrieben, und den zugehörigen JAL- und OCL-Dateien. Sie können einen hierher ziehen.</translation>
    </message>
</context>
<context>
    <name>towtank::ui::WhyPanel</name>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>&amp;Break When It Turns False</source>
        <translation>Bei Verletzung &amp;anhalten</translation>
    </message>
</context>
</TS>
