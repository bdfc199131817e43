<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>VisitorPage</name>
    <message>
        <source>This link was not found</source>
        <translation>Dieser Link wurde nicht gefunden</translation>
    </message>
    <message>
        <source>Check it for a typing mistake. If it is new, it may not be live yet.</source>
        <translation>Prüfen Sie ihn auf Tippfehler. Wenn er neu ist, ist er vielleicht noch nicht aktiv.</translation>
    </message>
    <message>
        <source>This link has expired</source>
        <translation>Dieser Link ist abgelaufen</translation>
    </message>
    <message>
        <source>It was meant to work for a limited time, which is now over.</source>
        <translation>Er galt nur für eine begrenzte Zeit, und die ist vorbei.</translation>
    </message>
    <message>
        <source>This link is no longer available</source>
        <translation>Dieser Link ist nicht mehr verfügbar</translation>
    </message>
    <message>
        <source>Its sender has turned it off.</source>
        <translation>Der Absender hat ihn abgeschaltet.</translation>
    </message>
    <message>
        <source>This link cannot be used that way</source>
        <translation>Dieser Link lässt sich so nicht verwenden</translation>
    </message>
    <message>
        <source>Open it in a browser.</source>
        <translation>Öffnen Sie ihn in einem Browser.</translation>
    </message>
    <message>
        <source>This link cannot be opened just now</source>
        <translation>Dieser Link lässt sich gerade nicht öffnen</translation>
    </message>
    <message>
        <source>Please try again in a moment.</source>
        <translation>Bitte versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>You are invited to a team in Linkdesk</source>
        <translation>Sie sind zu einem Team in Linkdesk eingeladen</translation>
    </message>
    <message>
        <source>Copy the address of this page, open Linkdesk on your computer, and paste it there. The invitation works once.</source>
        <translation>Kopieren Sie die Adresse dieser Seite, öffnen Sie Linkdesk auf Ihrem Computer und fügen Sie sie dort ein. Die Einladung gilt einmal.</translation>
    </message>
    <message>
        <source>This invitation was not found</source>
        <translation>Diese Einladung wurde nicht gefunden</translation>
    </message>
    <message>
        <source>Check that you copied all of its address, or ask for a new one.</source>
        <translation>Prüfen Sie, ob Sie die Adresse vollständig kopiert haben, oder bitten Sie um eine neue Einladung.</translation>
    </message>
    <message>
        <source>This invitation has been used or has expired</source>
        <translation>Diese Einladung wurde bereits verwendet oder ist abgelaufen</translation>
    </message>
    <message>
        <source>Ask your admin for a new one.</source>
        <translation>Bitten Sie Ihren Admin um eine neue.</translation>
    </message>
</context>
<context>
    <name>linkdesk::Tr</name>
    <message>
        <source>%1 · Daily visitors: %2</source>
        <translation>%1 · Tagesbesucher: %2</translation>
    </message>
    <message>
        <source>%1 links</source>
        <translation>%1 Links</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (und %2 mehr)</translation>
    </message>
    <message>
        <source>The destination has no UTM values</source>
        <translation>Das Ziel hat keine UTM-Werte</translation>
    </message>
    <message>
        <source>The destination lacks %1</source>
        <translation>Im Ziel nicht gesetzt: %1</translation>
    </message>
    <message>
        <source>Without them, the site cannot tell where its visitors came from. Edit the link, and choose a campaign and a channel.</source>
        <translation>Ohne sie erkennt die Website nicht, woher ihre Besucher kommen. Bearbeiten Sie den Link und wählen Sie Kampagne und Kanal.</translation>
    </message>
    <message>
        <source>After the end: %1</source>
        <translation>Nach dem Ende: %1</translation>
    </message>
    <message>
        <source>Correct the fallback page, %1, or have it published before the end.</source>
        <translation>Korrigieren Sie die Ersatzseite %1 oder lassen Sie sie vor dem Ende veröffentlichen.</translation>
    </message>
    <message>
        <source>Makes the redirect a temporary one</source>
        <translation>Macht die Weiterleitung temporär</translation>
    </message>
    <message>
        <source>The link redirects permanently (%1)</source>
        <translation>Der Link leitet dauerhaft weiter (%1)</translation>
    </message>
    <message>
        <source>Browsers will remember it: repeat clicks go uncounted, and edits do not reach them.</source>
        <translation>Browser merken sich das: Wiederholte Klicks zählen nicht, und Änderungen kommen dort nicht an.</translation>
    </message>
    <message>
        <source>The link could not be copied into the rehearsal</source>
        <translation>Der Link konnte nicht in den Probelauf kopiert werden</translation>
    </message>
    <message>
        <source>Its code may be a reserved word here. Open it in a browser.</source>
        <translation>Sein Code ist hier vielleicht ein reserviertes Wort. Öffnen Sie ihn in einem Browser.</translation>
    </message>
    <message>
        <source>The link is paused</source>
        <translation>Der Link ist pausiert</translation>
    </message>
    <message>
        <source>Resume it under Links before it goes out.</source>
        <translation>Setzen Sie ihn vor dem Versand unter „Links“ fort.</translation>
    </message>
    <message>
        <source>The link is deleted</source>
        <translation>Der Link ist gelöscht</translation>
    </message>
    <message>
        <source>Restore it under Links, or send another.</source>
        <translation>Stellen Sie ihn unter „Links“ wieder her oder versenden Sie einen anderen.</translation>
    </message>
    <message>
        <source>Not live at the launch: it starts on %1</source>
        <translation>Zum Start nicht aktiv: Er beginnt am %1</translation>
    </message>
    <message>
        <source>The link has already ended</source>
        <translation>Der Link ist schon abgelaufen</translation>
    </message>
    <message>
        <source>The link ends before the launch</source>
        <translation>Der Link endet vor dem Start</translation>
    </message>
    <message>
        <source>Give it, or its campaign, a later end.</source>
        <translation>Geben Sie ihm oder seiner Kampagne ein späteres Ende.</translation>
    </message>
    <message>
        <source>Lets the link end with its campaign</source>
        <translation>Lässt den Link mit seiner Kampagne enden</translation>
    </message>
    <message>
        <source>Ends %1 before the campaign, with no fallback</source>
        <translation>Endet mit %1 Abstand vor der Kampagne, ohne Ersatzseite</translation>
    </message>
    <message>
        <source>Readers will then see “expired”. Add a fallback page, or let it run longer.</source>
        <translation>Leser sehen dann „abgelaufen“. Fügen Sie eine Ersatzseite hinzu oder lassen Sie ihn länger laufen.</translation>
    </message>
    <message>
        <source>The real short link: %1</source>
        <translation>Der echte Kurzlink: %1</translation>
    </message>
    <message>
        <source>The real short link turns robots away (%1)</source>
        <translation>Der echte Kurzlink weist Bots ab (%1)</translation>
    </message>
    <message>
        <source>Open it in a browser, and see for yourself.</source>
        <translation>Öffnen Sie ihn in einem Browser und sehen Sie selbst nach.</translation>
    </message>
    <message>
        <source>The real short link answers %1</source>
        <translation>Der echte Kurzlink antwortet mit %1</translation>
    </message>
    <message>
        <source>The real short link leads to %1</source>
        <translation>Der echte Kurzlink führt zu %1</translation>
    </message>
    <message>
        <source>%1 may not lead to this workspace&apos;s service. Ask whoever runs it, or check again if the link has just been edited.</source>
        <translation>%1 führt vielleicht nicht zum Dienst dieses Arbeitsbereichs. Fragen Sie den Betreiber oder prüfen Sie erneut, falls der Link gerade bearbeitet wurde.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Nicht geprüft: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Checked %1 in %2, as: %3</source>
        <translation>Geprüft: %1 in %2, als: %3</translation>
    </message>
    <message>
        <source>Each link was tried as at its launch, or at the time of the check if that was later. A result holds for the version that is named with it. Pages&apos; scripts were not run.</source>
        <translation>Jeder Link wurde für den Zeitpunkt seines Starts geprüft oder, falls später, für den der Prüfung. Ein Ergebnis gilt für die jeweils genannte Version. Skripte der Seiten wurden nicht ausgeführt.</translation>
    </message>
    <message>
        <source>The real short links were not asked.</source>
        <translation>Die echten Kurzlinks wurden nicht abgerufen.</translation>
    </message>
    <message>
        <source>Short link</source>
        <translation>Kurzlink</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Accepted because</source>
        <translation>Akzeptiert, weil</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Lands on</source>
        <translation>Landet auf</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Checked at</source>
        <translation>Geprüft am</translation>
    </message>
    <message>
        <source>Visited as</source>
        <translation>Besucht als</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>iPhone</source>
        <translation>iPhone</translation>
    </message>
    <message>
        <source>Android phone</source>
        <translation>Android</translation>
    </message>
    <message>
        <source>Desktop browser</source>
        <translation>Desktop-Browser</translation>
    </message>
    <message>
        <source>Link preview</source>
        <translation>Linkvorschau</translation>
    </message>
    <message>
        <source>never cached</source>
        <translation>nie im Cache</translation>
    </message>
    <message>
        <source>cached for %1 s</source>
        <translation>%1 s im Cache</translation>
    </message>
    <message>
        <source>browsers remember it for good</source>
        <translation>Browser merken es sich dauerhaft</translation>
    </message>
    <message>
        <source>The site began with an interim answer (%1)</source>
        <translation>Die Website hat zuerst eine Zwischenantwort gesendet (%1)</translation>
    </message>
    <message>
        <source>Open the link in a browser, and see for yourself.</source>
        <translation>Öffnen Sie den Link in einem Browser und sehen Sie selbst nach.</translation>
    </message>
    <message>
        <source>The site turns robots away (%1)</source>
        <translation>Die Website weist Bots ab (%1)</translation>
    </message>
    <message>
        <source>The landing page answers %1</source>
        <translation>Die Zielseite antwortet mit %1</translation>
    </message>
    <message>
        <source>The site is in trouble. Tell its owner, and check again.</source>
        <translation>Die Website hat eine Störung. Informieren Sie den Betreiber und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>Correct the address, or have the page published in time.</source>
        <translation>Korrigieren Sie die Adresse oder lassen Sie die Seite rechtzeitig veröffentlichen.</translation>
    </message>
    <message>
        <source>Points the link at %1</source>
        <translation>Setzt das Ziel des Links auf %1</translation>
    </message>
    <message>
        <source>%1 is lost at step %2</source>
        <translation>%1 geht in Schritt %2 verloren</translation>
    </message>
    <message>
        <source>%1 are lost at step %2</source>
        <translation>%1 gehen in Schritt %2 verloren</translation>
    </message>
    <message>
        <source>The site cannot credit this campaign. Link to the final page, or have its redirect keep the query.</source>
        <translation>Die Website kann Besuche dieser Kampagne nicht zuordnen. Verlinken Sie die endgültige Seite oder sorgen Sie dafür, dass die Weiterleitung die Parameter behält.</translation>
    </message>
    <message>
        <source>Check the spelling of the address, and that the site is up.</source>
        <translation>Prüfen Sie die Schreibweise der Adresse und ob die Website erreichbar ist.</translation>
    </message>
    <message>
        <source>This computer may be offline. Check again when it has a connection, and check the spelling.</source>
        <translation>Dieser Computer ist vielleicht offline. Prüfen Sie erneut, sobald er verbunden ist, und achten Sie auf die Schreibweise.</translation>
    </message>
    <message>
        <source>Tell the site&apos;s owner, or link to another page.</source>
        <translation>Informieren Sie den Betreiber der Website oder verlinken Sie eine andere Seite.</translation>
    </message>
    <message>
        <source>The redirects run in a circle</source>
        <translation>Die Weiterleitungen führen im Kreis</translation>
    </message>
    <message>
        <source>There is still no page after %1 steps</source>
        <translation>Nach %1 Schritten ist noch keine Seite erreicht</translation>
    </message>
    <message>
        <source>%1 redirects to the private address %2</source>
        <translation>%1 leitet zur privaten Adresse %2 weiter</translation>
    </message>
    <message>
        <source>Readers cannot get there, and it was not followed. Tell the site&apos;s owner.</source>
        <translation>Leser kommen dort nicht hin, und sie wurde nicht aufgerufen. Informieren Sie den Betreiber der Website.</translation>
    </message>
    <message>
        <source>%1 redirects to an address that cannot be used</source>
        <translation>%1 leitet zu einer unbrauchbaren Adresse weiter</translation>
    </message>
    <message>
        <source>%1 leads out of the web, to %2</source>
        <translation>%1 führt aus dem Web hinaus, zu %2</translation>
    </message>
    <message>
        <source>That was not followed. If it opens an app, try it on a phone.</source>
        <translation>Diese Adresse wurde nicht aufgerufen. Falls sie eine App öffnet, testen Sie sie auf einem Handy.</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be trusted</source>
        <translation>Das Zertifikat von %1 ist nicht vertrauenswürdig</translation>
    </message>
    <message>
        <source>Browsers will warn readers off. Have it renewed or corrected. (%1)</source>
        <translation>Browser werden Leser davor warnen. Lassen Sie es erneuern oder korrigieren. (%1)</translation>
    </message>
    <message>
        <source>There is no site named %1</source>
        <translation>Es gibt keine Website namens %1</translation>
    </message>
    <message>
        <source>Nothing answers at %1</source>
        <translation>Unter %1 antwortet nichts</translation>
    </message>
    <message>
        <source>%1 did not answer in time</source>
        <translation>%1 hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>%1 cannot be reached (%2)</source>
        <translation>%1 ist nicht erreichbar (%2)</translation>
    </message>
    <message>
        <source>The rehearsal did not answer</source>
        <translation>Der Probelauf hat nicht geantwortet</translation>
    </message>
    <message>
        <source>Check again.</source>
        <translation>Prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>Step %1 uses plain http</source>
        <translation>Schritt %1 nutzt unverschlüsseltes http</translation>
    </message>
    <message>
        <source>Browsers call that not secure. Use the https address.</source>
        <translation>Browser melden das als nicht sicher. Verwenden Sie die https-Adresse.</translation>
    </message>
    <message>
        <source>It takes %1 redirects to land</source>
        <translation>Bis zum Ziel sind es %1 Weiterleitungen</translation>
    </message>
    <message>
        <source>Each makes a phone wait. Link to the final page.</source>
        <translation>Jede kostet auf dem Handy Zeit. Verlinken Sie die endgültige Seite.</translation>
    </message>
    <message>
        <source>Sets %1 to “%2”</source>
        <translation>Setzt %1 auf „%2“</translation>
    </message>
    <message>
        <source>%1 is “%2”; other links use “%3”</source>
        <translation>%1 ist „%2“; andere Links verwenden „%3“</translation>
    </message>
    <message>
        <source>Analytics will count the two apart. Use one spelling.</source>
        <translation>Die Webanalyse zählt beides getrennt. Verwenden Sie nur eine Schreibweise.</translation>
    </message>
    <message>
        <source>Must be true or false.</source>
        <translation>Muss true oder false sein.</translation>
    </message>
    <message>
        <source>Must be a whole number.</source>
        <translation>Muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>Must be a list.</source>
        <translation>Muss eine Liste sein.</translation>
    </message>
    <message>
        <source>Must be an object.</source>
        <translation>Muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>Must be a text.</source>
        <translation>Muss ein Text sein.</translation>
    </message>
    <message>
        <source>Must be a list of texts.</source>
        <translation>Muss eine Liste von Texten sein.</translation>
    </message>
    <message>
        <source>Is required.</source>
        <translation>Ist erforderlich.</translation>
    </message>
    <message>
        <source>This field is unknown or read-only. Names are case-sensitive.</source>
        <translation>Dieses Feld ist unbekannt oder schreibgeschützt. Bei Namen zählt die Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>Must be one of: %1.</source>
        <translation>Muss einer dieser Werte sein: %1.</translation>
    </message>
    <message>
        <source>Must be the IANA name of a time zone, such as Europe/Berlin.</source>
        <translation>Muss der IANA-Name einer Zeitzone sein, etwa Europe/Berlin.</translation>
    </message>
    <message>
        <source>Must be a date that exists, with a time and an offset, such as 2030-11-01T09:00:00+01:00.</source>
        <translation>Muss ein gültiges Datum mit Uhrzeit und UTC-Versatz sein, etwa 2030-11-01T09:00:00+01:00.</translation>
    </message>
    <message>
        <source>%1 was not written: %2.</source>
        <translation>%1 wurde nicht geschrieben: %2.</translation>
    </message>
    <message>
        <source>An alias cannot have spaces. Use - or _ instead.</source>
        <translation>Ein Alias darf keine Leerzeichen enthalten. Nehmen Sie - oder _.</translation>
    </message>
    <message>
        <source>This alias has an invisible character in it.</source>
        <translation>Dieser Alias enthält ein unsichtbares Zeichen.</translation>
    </message>
    <message>
        <source>“%1” is not allowed. Use a–z, 0–9, - and _.</source>
        <translation>„%1“ ist nicht erlaubt. Möglich sind a–z, 0–9, - und _.</translation>
    </message>
    <message>
        <source>A campaign needs a name.</source>
        <translation>Eine Kampagne braucht einen Namen.</translation>
    </message>
    <message>
        <source>The end must lie after the start.</source>
        <translation>Das Ende muss nach dem Beginn liegen.</translation>
    </message>
    <message>
        <source>A channel needs a name.</source>
        <translation>Ein Kanal braucht einen Namen.</translation>
    </message>
    <message>
        <source>A team can have at most %1 channels.</source>
        <translation>Ein Team kann höchstens %1 Kanäle haben.</translation>
    </message>
    <message>
        <source>Another channel has this name.</source>
        <translation>Ein anderer Kanal heißt schon so.</translation>
    </message>
    <message>
        <source>Enter the address that visitors should land on.</source>
        <translation>Geben Sie die Adresse ein, auf der Besucher landen sollen.</translation>
    </message>
    <message>
        <source>The address must start with https:// or http://.</source>
        <translation>Die Adresse muss mit https:// oder http:// beginnen.</translation>
    </message>
    <message>
        <source>Only https:// and http:// addresses can be shortened.</source>
        <translation>Nur Adressen mit https:// oder http:// lassen sich kürzen.</translation>
    </message>
    <message>
        <source>The address starts with https:// or http:// twice.</source>
        <translation>Die Adresse beginnt zweimal mit https:// oder http://.</translation>
    </message>
    <message>
        <source>The address has a line break, a tab or another control character in it.</source>
        <translation>Die Adresse enthält einen Zeilenumbruch, einen Tabulator oder ein anderes Steuerzeichen.</translation>
    </message>
    <message>
        <source>The address has a backslash (\). Web addresses use /.</source>
        <translation>Die Adresse enthält einen Backslash (\). Webadressen verwenden /.</translation>
    </message>
    <message>
        <source>The address cannot have a user name or password before an @.</source>
        <translation>Die Adresse darf keinen Benutzernamen und kein Passwort vor einem @ enthalten.</translation>
    </message>
    <message>
        <source>The name of the site is missing after the //.</source>
        <translation>Nach dem // fehlt der Name der Website.</translation>
    </message>
    <message>
        <source>The name of the site is not valid. Look for a space or a stray sign.</source>
        <translation>Der Name der Website ist ungültig. Achten Sie auf Leerzeichen und überzählige Zeichen.</translation>
    </message>
    <message>
        <source>The port after the colon must be a number up to 65535.</source>
        <translation>Der Port nach dem Doppelpunkt muss eine Zahl bis 65535 sein.</translation>
    </message>
    <message>
        <source>The address is longer than %1 bytes.</source>
        <translation>Die Adresse ist länger als %1 Byte.</translation>
    </message>
    <message>
        <source>This is already a short link of this service. Use the page that it leads to.</source>
        <translation>Das ist schon ein Kurzlink dieses Dienstes. Nehmen Sie die Seite, zu der er führt.</translation>
    </message>
    <message>
        <source>This name has look-alike letters. It really is %1.</source>
        <translation>Dieser Name enthält täuschend ähnliche Buchstaben. Eigentlich lautet er %1.</translation>
    </message>
    <message>
        <source>Your mailer cannot fill in %1 behind a short link.</source>
        <translation>Ihr Mailing-Tool kann %1 hinter einem Kurzlink nicht ausfüllen.</translation>
    </message>
    <message>
        <source>The address seems to have been pasted twice.</source>
        <translation>Die Adresse wurde wohl zweimal eingefügt.</translation>
    </message>
    <message>
        <source>Only this computer can open that address.</source>
        <translation>Nur dieser Computer kann die Adresse öffnen.</translation>
    </message>
    <message>
        <source>“%1” has no ending such as .com.</source>
        <translation>„%1“ hat keine Endung wie .com.</translation>
    </message>
    <message>
        <source>Plain http is not secure. Browsers may warn visitors.</source>
        <translation>Einfaches http ist nicht sicher. Browser können Besucher warnen.</translation>
    </message>
    <message>
        <source>A tag cannot be empty.</source>
        <translation>Ein Tag darf nicht leer sein.</translation>
    </message>
    <message>
        <source>A link can have at most %1 tags.</source>
        <translation>Ein Link kann höchstens %1 Tags haben.</translation>
    </message>
    <message>
        <source>Must be 302, 307, 301 or 308.</source>
        <translation>Muss 302, 307, 301 oder 308 sein.</translation>
    </message>
    <message>
        <source>Cannot have a line break, a tab or another control character.</source>
        <translation>Darf weder Zeilenumbrüche noch Tabulatoren oder andere Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>Can have at most %1 characters; this has %2.</source>
        <translation>Darf höchstens %1 Zeichen haben; hier sind es %2.</translation>
    </message>
    <message>
        <source>The end must lie in the future.</source>
        <translation>Das Ende muss in der Zukunft liegen.</translation>
    </message>
    <message>
        <source>This campaign has ended. Move its end, or give the link one of its own.</source>
        <translation>Diese Kampagne ist beendet. Verlegen Sie ihr Ende oder geben Sie dem Link ein eigenes.</translation>
    </message>
    <message>
        <source>The start must lie before the end of the campaign.</source>
        <translation>Der Beginn muss vor dem Ende der Kampagne liegen.</translation>
    </message>
    <message>
        <source>Browsers remember a 301 or 308, so it cannot go with a start or an end, the campaign&apos;s included.</source>
        <translation>Browser merken sich 301 und 308. Das verträgt sich nicht mit einem Beginn oder Ende, auch nicht dem der Kampagne.</translation>
    </message>
    <message>
        <source>The address of a service cannot have a ? or a #.</source>
        <translation>Die Adresse eines Dienstes darf weder ? noch # enthalten.</translation>
    </message>
    <message>
        <source>Links on %1 work only on this computer. Do not send them to readers.</source>
        <translation>Links auf %1 funktionieren nur auf diesem Computer. Senden Sie sie nicht an Leser.</translation>
    </message>
    <message>
        <source>Links on %1 work only inside your network. Do not send them to readers.</source>
        <translation>Links auf %1 funktionieren nur in Ihrem Netzwerk. Senden Sie sie nicht an Leser.</translation>
    </message>
    <message>
        <source>In “%1”, does the day or the month come first?</source>
        <translation>Steht in „%1“ der Tag oder der Monat zuerst?</translation>
    </message>
    <message>
        <source>“%1” is a number. Format the column as dates, and save the file again.</source>
        <translation>„%1“ ist eine Zahl. Formatieren Sie die Spalte als Datum und speichern Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>There is no such date as “%1”. Write it like 2030-11-30 or 2030-11-30 18:00.</source>
        <translation>Das Datum „%1“ gibt es nicht. Schreiben Sie es wie 2030-11-30 oder 2030-11-30 18:00.</translation>
    </message>
    <message>
        <source>The clocks change at “%1”. Add its offset, such as +01:00, or pick another time.</source>
        <translation>„%1“ fällt in die Zeitumstellung. Ergänzen Sie den UTC-Versatz, etwa +01:00, oder wählen Sie eine andere Uhrzeit.</translation>
    </message>
    <message>
        <source>There is no campaign named “%1”.</source>
        <translation>Es gibt keine Kampagne namens „%1“.</translation>
    </message>
    <message>
        <source>This campaign no longer exists.</source>
        <translation>Diese Kampagne gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>The service tells no clicks by the hour.</source>
        <translation>Der Dienst liefert keine Klicks pro Stunde.</translation>
    </message>
    <message>
        <source>All links</source>
        <translation>Alle Links</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>A cell starts with a quotation mark, but does not end with one.</source>
        <translation>Eine Zelle beginnt mit einem Anführungszeichen, endet aber nicht mit einem.</translation>
    </message>
    <message>
        <source>This is neither text nor an .xlsx workbook: it has NUL bytes.</source>
        <translation>Das ist weder Text noch eine .xlsx-Arbeitsmappe: Die Datei enthält NUL-Bytes.</translation>
    </message>
    <message>
        <source>The row has more cells than there are headings. A cell with a separator in it needs quotation marks.</source>
        <translation>Die Zeile hat mehr Zellen, als es Überschriften gibt. Eine Zelle mit Trennzeichen braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>Alias: “%1” repeats line %2.</source>
        <translation>Alias: „%1“ steht schon in Zeile %2.</translation>
    </message>
    <message>
        <source>There are no rows under the headings.</source>
        <translation>Unter den Überschriften stehen keine Zeilen.</translation>
    </message>
    <message>
        <source>A private link gets a random code, so it cannot have an alias.</source>
        <translation>Ein privater Link erhält einen Zufallscode und kann daher keinen Alias haben.</translation>
    </message>
    <message>
        <source>The cell shows the error %1.</source>
        <translation>Die Zelle zeigt den Fehler %1.</translation>
    </message>
    <message>
        <source>Some letters could not be read. Save the file as UTF-8.</source>
        <translation>Einige Buchstaben waren nicht lesbar. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>The cell shows one address, but is a hyperlink to another: %1</source>
        <translation>Die Zelle zeigt eine Adresse, verlinkt aber auf eine andere: %1</translation>
    </message>
    <message>
        <source>The cell must hold one short link.</source>
        <translation>Die Zelle muss genau einen Kurzlink enthalten.</translation>
    </message>
    <message>
        <source>Must be yes or no.</source>
        <translation>Muss „ja“ oder „nein“ sein.</translation>
    </message>
    <message>
        <source>The file is larger than 100 MiB. Split it.</source>
        <translation>Die Datei ist größer als 100 MiB. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>This is an old .xls file, or has a password. Save it as .xlsx or CSV without one.</source>
        <translation>Das ist eine alte .xls-Datei, oder sie hat ein Passwort. Speichern Sie sie ohne Passwort als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>The sheet has more than 1,000,000 rows. Split it.</source>
        <translation>Die Tabelle hat mehr als 1.000.000 Zeilen. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>There is no room for a temporary file.</source>
        <translation>Für eine temporäre Datei ist kein Platz.</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation>Die Arbeitsmappe konnte nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet program, and save it again.</source>
        <translation>Die Arbeitsmappe ist beschädigt. Öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>The workbook is larger than 1 GiB when unpacked. Split it.</source>
        <translation>Die Arbeitsmappe ist entpackt größer als 1 GiB. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>This is not an .xlsx workbook. Save it as .xlsx or CSV.</source>
        <translation>Das ist keine .xlsx-Arbeitsmappe. Speichern Sie die Datei als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The range has more than %1 hours. Use step=day, or a shorter range.</source>
        <translation>Der Zeitraum hat mehr als %1 Stunden. Verwenden Sie step=day oder einen kürzeren Zeitraum.</translation>
    </message>
    <message>
        <source>A range that starts in the future needs an end.</source>
        <translation>Ein Zeitraum, der in der Zukunft beginnt, braucht ein Ende.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Destination changed</source>
        <translation>Ziel geändert</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Clicks from a browser. Someone who clicks twice counts twice.</source>
        <translation>Klicks aus einem Browser. Wer zweimal klickt, zählt zweimal.</translation>
    </message>
    <message>
        <source>Bots and previews</source>
        <translation>Bots und Vorschauen</translation>
    </message>
    <message>
        <source>Crawlers, link previews, mail scanners and scripts such as curl.</source>
        <translation>Crawler, Linkvorschauen, Mail-Scanner und Skripte wie curl.</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Visits that were marked as tests, such as those opened from Linkdesk.</source>
        <translation>Als Test markierte Besuche, etwa die aus Linkdesk geöffneten.</translation>
    </message>
    <message>
        <source>After the end</source>
        <translation>Nach Ende</translation>
    </message>
    <message>
        <source>People who came when the link had already ended.</source>
        <translation>Personen, die kamen, als der Link schon abgelaufen war.</translation>
    </message>
    <message>
        <source>Clicks by people per hour</source>
        <translation>Klicks von Personen pro Stunde</translation>
    </message>
    <message>
        <source>Clicks by people per day</source>
        <translation>Klicks von Personen pro Tag</translation>
    </message>
    <message>
        <source>Clicks per hour</source>
        <translation>Klicks pro Stunde</translation>
    </message>
    <message>
        <source>Clicks per day</source>
        <translation>Klicks pro Tag</translation>
    </message>
    <message>
        <source>Hour %1 since launch</source>
        <translation>Stunde %1 seit Start</translation>
    </message>
    <message>
        <source>Day %1 since launch</source>
        <translation>Tag %1 seit Start</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <comment>date format</comment>
        <translation>ddd, d. MMM</translation>
    </message>
    <message>
        <source>ddd d</source>
        <comment>date format</comment>
        <translation>ddd d.</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>date format</comment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>date format</comment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Type a time, such as %1</source>
        <translation>Uhrzeit eingeben, etwa %1</translation>
    </message>
    <message>
        <source>Type a date, such as %1</source>
        <translation>Datum eingeben, etwa %1</translation>
    </message>
    <message>
        <source>Use https://</source>
        <translation>Mit https://</translation>
    </message>
    <message>
        <source>Secure web address</source>
        <translation>Sichere Webadresse</translation>
    </message>
    <message>
        <source>The page that visitors should land on</source>
        <translation>Die Seite, auf der Besucher landen sollen</translation>
    </message>
    <message>
        <source>Enter a destination to continue</source>
        <translation>Geben Sie zuerst ein Ziel ein</translation>
    </message>
    <message>
        <source>A web address, such as https://shop.example/sale</source>
        <translation>Eine Webadresse, etwa https://shop.example/sale</translation>
    </message>
    <message>
        <source>Finish the address to continue</source>
        <translation>Vervollständigen Sie zuerst die Adresse</translation>
    </message>
    <message>
        <source>Correct the address to continue</source>
        <translation>Korrigieren Sie zuerst die Adresse</translation>
    </message>
    <message>
        <source>The address needs https:// in front.</source>
        <translation>Vor der Adresse fehlt https://.</translation>
    </message>
    <message>
        <source>Add https:// to continue</source>
        <translation>Ergänzen Sie zuerst https://</translation>
    </message>
    <message>
        <source>Leave it empty for a short random code</source>
        <translation>Für einen kurzen Zufallscode leer lassen</translation>
    </message>
    <message>
        <source>Choose another alias to continue</source>
        <translation>Wählen Sie einen anderen Alias</translation>
    </message>
    <message>
        <source>Finish the alias to continue</source>
        <translation>Vervollständigen Sie zuerst den Alias</translation>
    </message>
    <message>
        <source>/%1 exists and differs only in case. People who retype your link may land there.</source>
        <translation>/%1 gibt es schon, nur anders groß- oder kleingeschrieben. Wer Ihren Link abtippt, kann dort landen.</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Finish the end date to continue</source>
        <translation>Vervollständigen Sie zuerst das Enddatum</translation>
    </message>
    <message>
        <source>That time has already passed in %1.</source>
        <translation>Dieser Zeitpunkt ist in %1 schon vorbei.</translation>
    </message>
    <message>
        <source>Choose a later end to continue</source>
        <translation>Wählen Sie ein späteres Ende</translation>
    </message>
    <message>
        <source>The clocks skip %1 that night. %2</source>
        <translation>%1 entfällt durch die Zeitumstellung. %2</translation>
    </message>
    <message>
        <source>%1 comes twice; this is the second. %2</source>
        <translation>%1 gibt es zweimal; es gilt das zweite Mal. %2</translation>
    </message>
    <message>
        <source>Finish the start date to continue</source>
        <translation>Vervollständigen Sie zuerst das Startdatum</translation>
    </message>
    <message>
        <source>Where visitors land after the end, instead of on an error page</source>
        <translation>Hier landen Besucher nach dem Ende statt auf einer Fehlerseite</translation>
    </message>
    <message>
        <source>Correct the fallback page to continue</source>
        <translation>Korrigieren Sie zuerst die Ersatzseite</translation>
    </message>
    <message>
        <source>This makes a new campaign with nearly an old one&apos;s name.</source>
        <translation>Das legt eine neue Kampagne an, die fast wie eine bestehende heißt.</translation>
    </message>
    <message>
        <source>This makes a new campaign</source>
        <translation>Das legt eine neue Kampagne an</translation>
    </message>
    <message>
        <source>Correct the marked field to continue</source>
        <translation>Korrigieren Sie zuerst das markierte Feld</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>none</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Fortgesetzt</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Fallback page</source>
        <translation>Ersatzseite</translation>
    </message>
    <message>
        <source>Redirect status</source>
        <translation>Weiterleitungsstatus</translation>
    </message>
    <message>
        <source>Passes on the query</source>
        <translation>Gibt Parameter weiter</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>The short link stays, as it may already have been sent</source>
        <translation>Der Kurzlink bleibt, da er schon versendet sein kann</translation>
    </message>
    <message>
        <source>Gets 10 random characters that no one can guess</source>
        <translation>Erhält 10 Zufallszeichen, die niemand errät</translation>
    </message>
    <message>
        <source>Two of these channels have the same alias ending.</source>
        <translation>Zwei dieser Kanäle haben dieselbe Alias-Endung.</translation>
    </message>
    <message>
        <source>Untick one of them to continue</source>
        <translation>Wählen Sie einen davon ab</translation>
    </message>
    <message>
        <source>Available: %1</source>
        <translation>Verfügbar: %1</translation>
    </message>
    <message>
        <source>The campaign has no end yet, so neither has the link</source>
        <translation>Die Kampagne hat noch kein Ende, der Link also auch nicht</translation>
    </message>
    <message>
        <source>The move changes its end. %1</source>
        <translation>Das Verschieben ändert sein Ende. %1</translation>
    </message>
    <message>
        <source>It keeps its own end. %1</source>
        <translation>Er behält sein eigenes Ende. %1</translation>
    </message>
    <message>
        <source>Its UTM values name no campaign.</source>
        <translation>Seine UTM-Werte nennen keine Kampagne.</translation>
    </message>
    <message>
        <source>Its utm_campaign is still “%1”.</source>
        <translation>Sein utm_campaign ist noch „%1“.</translation>
    </message>
    <message>
        <source>Retag as %1</source>
        <translation>In %1 ändern</translation>
    </message>
    <message>
        <source>404 · not started</source>
        <translation>404 · vor Beginn</translation>
    </message>
    <message>
        <source>410 · ended</source>
        <translation>410 · beendet</translation>
    </message>
    <message>
        <source>302 · to the fallback</source>
        <translation>302 · zur Ersatzseite</translation>
    </message>
    <message>
        <source>410 · paused</source>
        <translation>410 · pausiert</translation>
    </message>
    <message>
        <source>410 · deleted</source>
        <translation>410 · gelöscht</translation>
    </message>
    <message>
        <source>%1 · already live</source>
        <translation>%1 · schon aktiv</translation>
    </message>
    <message>
        <source>%1 · live</source>
        <translation>%1 · aktiv</translation>
    </message>
    <message>
        <source>not counted: a link takes only GET and HEAD</source>
        <translation>nicht gezählt: Ein Link nimmt nur GET und HEAD an</translation>
    </message>
    <message>
        <source>not counted: no such link in this rehearsal</source>
        <translation>nicht gezählt: kein solcher Link in diesem Probelauf</translation>
    </message>
    <message>
        <source>not counted: the link has not started</source>
        <translation>nicht gezählt: Der Link hat noch nicht begonnen</translation>
    </message>
    <message>
        <source>not counted: the link is turned off</source>
        <translation>nicht gezählt: Der Link ist abgeschaltet</translation>
    </message>
    <message>
        <source>counted as a late visitor: the link has ended</source>
        <translation>als Nachzügler gezählt: Der Link ist abgelaufen</translation>
    </message>
    <message>
        <source>counted as a test: X-Linkdesk-Test header</source>
        <translation>als Test gezählt: Header X-Linkdesk-Test</translation>
    </message>
    <message>
        <source>counted as a test: ld-test parameter</source>
        <translation>als Test gezählt: Parameter ld-test</translation>
    </message>
    <message>
        <source>counted as a bot: HEAD request</source>
        <translation>als Bot gezählt: HEAD-Anfrage</translation>
    </message>
    <message>
        <source>counted as a bot: a browser fetching ahead</source>
        <translation>als Bot gezählt: Ein Browser lädt vorab</translation>
    </message>
    <message>
        <source>counted as a bot: no user agent</source>
        <translation>als Bot gezählt: kein User-Agent</translation>
    </message>
    <message>
        <source>counted as a person, on a phone</source>
        <translation>als Person gezählt, am Handy</translation>
    </message>
    <message>
        <source>counted as a person, on a tablet</source>
        <translation>als Person gezählt, am Tablet</translation>
    </message>
    <message>
        <source>counted as a person, on a desktop</source>
        <translation>als Person gezählt, am Desktop</translation>
    </message>
    <message>
        <source>counted as a person</source>
        <translation>als Person gezählt</translation>
    </message>
    <message>
        <source>1 segment</source>
        <translation>1 Segment</translation>
    </message>
    <message>
        <source>%1 segments</source>
        <translation>%1 Segmente</translation>
    </message>
    <message>
        <source>Without %1 it would be GSM-7, which holds over twice as much.</source>
        <translation>Ohne %1 wäre es GSM-7, das mehr als doppelt so viel fasst.</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>unter 1&#xa0;%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>1 click</source>
        <translation>1 Klick</translation>
    </message>
    <message>
        <source>%1 clicks</source>
        <translation>%1 Klicks</translation>
    </message>
    <message>
        <source>%1, up to %2</source>
        <translation>%1, bis %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>This range has not begun</source>
        <translation>Der Zeitraum steht noch bevor</translation>
    </message>
    <message>
        <source>Clicks, not unique visitors</source>
        <translation>Klicks, nicht Einzelbesucher</translation>
    </message>
    <message>
        <source>Level with the period before</source>
        <translation>Wie im Vorzeitraum</translation>
    </message>
    <message>
        <source>Up %1 on the period before</source>
        <translation>%1 mehr als im Vorzeitraum</translation>
    </message>
    <message>
        <source>Down %1 on the period before</source>
        <translation>%1 weniger als im Vorzeitraum</translation>
    </message>
    <message>
        <source>Busiest hour</source>
        <translation>Stärkste Stunde</translation>
    </message>
    <message>
        <source>Busiest day</source>
        <translation>Stärkster Tag</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, am %2</translation>
    </message>
    <message>
        <source>Top links</source>
        <translation>Top-Links</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>No channel</source>
        <translation>Kein Kanal</translation>
    </message>
    <message>
        <source>Referrers</source>
        <translation>Verweisende Seiten</translation>
    </message>
    <message>
        <source>Direct or unknown</source>
        <translation>Direkt oder unbekannt</translation>
    </message>
    <message>
        <source>Other sites</source>
        <translation>Andere Websites</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Tablet</source>
        <translation>Tablet</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Desktop</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>In no campaign</source>
        <translation>Ohne Kampagne</translation>
    </message>
    <message>
        <source>Top referrer</source>
        <translation>Beste verweisende Seite</translation>
    </message>
    <message>
        <source>Best link</source>
        <translation>Bester Link</translation>
    </message>
    <message>
        <source>Clicks by people</source>
        <translation>Klicks von Personen</translation>
    </message>
    <message>
        <source>%1 of clicks</source>
        <translation>%1 der Klicks</translation>
    </message>
    <message>
        <source>Clicks by people outside the campaign&apos;s dates: %1.</source>
        <translation>Klicks von Personen außerhalb der Kampagnenlaufzeit: %1.</translation>
    </message>
    <message>
        <source>Visits after the end that fall outside this range: %1.</source>
        <translation>Besuche nach dem Ende außerhalb dieses Zeitraums: %1.</translation>
    </message>
    <message>
        <source>First 24 hours</source>
        <translation>Erste 24 Stunden</translation>
    </message>
    <message>
        <source>First %1 days</source>
        <translation>Erste %1 Tage</translation>
    </message>
    <message>
        <source>The campaign&apos;s dates</source>
        <translation>Laufzeit der Kampagne</translation>
    </message>
    <message>
        <source>The link&apos;s lifetime</source>
        <translation>Laufzeit des Links</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>Last 90 days</source>
        <translation>Letzte 90 Tage</translation>
    </message>
    <message>
        <source>Last 365 days</source>
        <translation>Letzte 365 Tage</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Letzter Monat</translation>
    </message>
    <message>
        <source>Custom dates</source>
        <translation>Freie Auswahl</translation>
    </message>
    <message>
        <source>%1 since each one&apos;s launch</source>
        <translation>%1 ab dem jeweiligen Start</translation>
    </message>
    <message>
        <source>%1 · Time zone %2</source>
        <translation>%1 · Zeitzone %2</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>Not begun yet</source>
        <translation>Noch nicht begonnen</translation>
    </message>
    <message>
        <source> vs </source>
        <translation> vs. </translation>
    </message>
    <message>
        <source>These are clicks, not unique visitors.</source>
        <translation>Gezählt sind Klicks, nicht einzelne Besucher.</translation>
    </message>
    <message>
        <source>Left out of the clicks by people: bots and previews (%1), tests (%2), and visits after a link&apos;s end (%3).</source>
        <translation>Nicht in den Klicks von Personen enthalten: Bots und Vorschauen (%1), Tests (%2) und Besuche nach dem Ende eines Links (%3).</translation>
    </message>
    <message>
        <source>From an offline copy.</source>
        <translation>Aus einer Offline-Kopie.</translation>
    </message>
    <message>
        <source>Sample data: these figures are made up.</source>
        <translation>Beispieldaten: Diese Zahlen sind erfunden.</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>UTC-Versatz</translation>
    </message>
    <message>
        <source>/%1: %2</source>
        <translation>/%1: %2</translation>
    </message>
    <message>
        <source>No link&apos;s end changes.</source>
        <translation>Bei keinem Link ändert sich das Ende.</translation>
    </message>
    <message>
        <source>A new end for %1: %2.</source>
        <translation>Neues Ende für %1: %2.</translation>
    </message>
    <message>
        <source>%1 will no longer end.</source>
        <translation>Für %1 entfällt das Ende.</translation>
    </message>
    <message>
        <source>The same end as before for %1.</source>
        <translation>Für %1 bleibt das Ende gleich.</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <translation>%1, %2 %3</translation>
    </message>
    <message>
        <source>%1, %2 in %3</source>
        <translation>%1, %2 in %3</translation>
    </message>
    <message>
        <source>1 link</source>
        <translation>1 Link</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>date format</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <comment>date format</comment>
        <translation>ddd, d. MMM yyyy</translation>
    </message>
    <message>
        <source>No time zone has that name. Try the country&apos;s capital or largest city.</source>
        <translation>Keine Zeitzone heißt so. Versuchen Sie die Hauptstadt oder größte Stadt des Landes, auf Englisch.</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>weniger als einer Minute</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 Minute</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 Minuten</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 Stunde</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 Stunden</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tagen</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 Jahren</translation>
    </message>
    <message>
        <source>Works with no end date</source>
        <translation>Gilt ohne Enddatum</translation>
    </message>
    <message>
        <source>Ended %1</source>
        <translation>Endete am %1</translation>
    </message>
    <message>
        <source>Works through %1 (%2)</source>
        <translation>Gilt bis einschließlich %1 (endet in %2)</translation>
    </message>
    <message>
        <source>Works until %1 (%2)</source>
        <translation>Gilt bis %1 (endet in %2)</translation>
    </message>
    <message>
        <source>Started %1</source>
        <translation>Begann am %1</translation>
    </message>
    <message>
        <source>Starts %1 (in %2)</source>
        <translation>Beginnt am %1 (in %2)</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>any moment</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>No dates</source>
        <translation>Unbefristet</translation>
    </message>
    <message>
        <source>d</source>
        <comment>date format</comment>
        <translation>d.</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Ends soon</source>
        <translation>Endet bald</translation>
    </message>
    <message>
        <source>%1, %2–%3</source>
        <translation>%1, %2–%3</translation>
    </message>
    <message>
        <source>The JSON is nested more than 32 deep.</source>
        <translation>Das JSON ist mehr als 32 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The body is not valid JSON: %1 at byte %2.</source>
        <translation>Der Body ist kein gültiges JSON: %1 bei Byte %2.</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>Der Body muss ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>The link &apos;%1&apos; redirects permanently, which cannot go with an end.</source>
        <translation>Der Link „%1“ leitet dauerhaft weiter, was sich nicht mit einem Ende verträgt.</translation>
    </message>
    <message>
        <source>There already is a campaign named &apos;%1&apos;.</source>
        <translation>Es gibt schon eine Kampagne namens „%1“.</translation>
    </message>
    <message>
        <source>This campaign still has links. Move or delete them first.</source>
        <translation>Diese Kampagne hat noch Links. Verschieben oder löschen Sie diese zuerst.</translation>
    </message>
    <message>
        <source>There is no campaign with the id &apos;%1&apos;.</source>
        <translation>Es gibt keine Kampagne mit der ID „%1“.</translation>
    </message>
    <message>
        <source>There is no such route. See /api/openapi.json.</source>
        <translation>Diese Route gibt es nicht. Siehe /api/openapi.json.</translation>
    </message>
    <message>
        <source>This route takes only %1.</source>
        <translation>Diese Route nimmt nur %1 an.</translation>
    </message>
    <message>
        <source>The service failed on this call. Its log has the cause.</source>
        <translation>Bei diesem Aufruf ist im Dienst ein Fehler aufgetreten. Die Ursache steht in seinem Protokoll.</translation>
    </message>
    <message>
        <source>Only an admin&apos;s key can do this.</source>
        <translation>Das geht nur mit einem Admin-Schlüssel.</translation>
    </message>
    <message>
        <source>A viewer&apos;s key can read but not change anything.</source>
        <translation>Ein Betrachter-Schlüssel kann lesen, aber nichts ändern.</translation>
    </message>
    <message>
        <source>A sandbox refuses calls with an Origin, or a Host that is not loopback.</source>
        <translation>Eine Sandbox lehnt Aufrufe ab, die einen Origin oder einen anderen Host als Loopback haben.</translation>
    </message>
    <message>
        <source>This call needs the header &apos;Authorization: Bearer KEY&apos;.</source>
        <translation>Dieser Aufruf braucht den Header „Authorization: Bearer KEY“.</translation>
    </message>
    <message>
        <source>This key is not known, or has been revoked.</source>
        <translation>Dieser Schlüssel ist unbekannt oder wurde widerrufen.</translation>
    </message>
    <message>
        <source>A key needs a name.</source>
        <translation>Ein Schlüssel braucht einen Namen.</translation>
    </message>
    <message>
        <source>There already is a key named &apos;%1&apos;.</source>
        <translation>Es gibt schon einen Schlüssel namens „%1“.</translation>
    </message>
    <message>
        <source>There is no key named &apos;%1&apos;.</source>
        <translation>Es gibt keinen Schlüssel namens „%1“.</translation>
    </message>
    <message>
        <source>Each link must be an object.</source>
        <translation>Jeder Link muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>Cannot lie before 1970.</source>
        <translation>Darf nicht vor 1970 liegen.</translation>
    </message>
    <message>
        <source>This idempotency key was used with a different body.</source>
        <translation>Dieser Idempotenzschlüssel wurde mit einem anderen Body verwendet.</translation>
    </message>
    <message>
        <source>This link has no end, but here its campaign has one.</source>
        <translation>Dieser Link hat kein Ende, seine Kampagne hier aber schon.</translation>
    </message>
    <message>
        <source>This key has reached its limit of %1 new links an hour.</source>
        <translation>Dieser Schlüssel hat sein Limit von %1 neuen Links pro Stunde erreicht.</translation>
    </message>
    <message>
        <source>The link has been changed since it was read. It is now at version %1.</source>
        <translation>Der Link wurde seit dem Abruf geändert. Er hat jetzt Version %1.</translation>
    </message>
    <message>
        <source>This link is deleted. Restore it first.</source>
        <translation>Dieser Link ist gelöscht. Stellen Sie ihn zuerst wieder her.</translation>
    </message>
    <message>
        <source>A threat check disabled this link. Only an admin can turn it on again.</source>
        <translation>Eine Sicherheitsprüfung hat diesen Link gesperrt. Nur ein Admin kann ihn wieder freigeben.</translation>
    </message>
    <message>
        <source>The code of a link is fixed.</source>
        <translation>Der Code eines Links lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>Must be a number from 1 to %1.</source>
        <translation>Muss eine Zahl von 1 bis %1 sein.</translation>
    </message>
    <message>
        <source>Must be the nextCursor of a page in the same order.</source>
        <translation>Muss der nextCursor einer Seite mit derselben Sortierung sein.</translation>
    </message>
    <message>
        <source>“%1” is already taken.</source>
        <translation>„%1“ ist schon vergeben.</translation>
    </message>
    <message>
        <source>“%1” is available.</source>
        <translation>„%1“ ist verfügbar.</translation>
    </message>
    <message>
        <source>One call takes at most %1; this has %2.</source>
        <translation>Ein Aufruf nimmt höchstens %1 an; hier sind es %2.</translation>
    </message>
    <message>
        <source>There is no link with the code &apos;%1&apos;.</source>
        <translation>Es gibt keinen Link mit dem Code „%1“.</translation>
    </message>
    <message>
        <source>This build lacks its OpenAPI document.</source>
        <translation>In diesem Build fehlt das OpenAPI-Dokument.</translation>
    </message>
    <message>
        <source>Must lie after 2 January 1970.</source>
        <translation>Muss nach dem 2. Januar 1970 liegen.</translation>
    </message>
    <message>
        <source>It must be a URL such as postgresql://USER:PASSWORD@HOST:5432/DATABASE, with special characters percent-encoded and only libpq&apos;s parameters.</source>
        <translation>Erwartet wird eine URL wie postgresql://USER:PASSWORD@HOST:5432/DATABASE, mit prozentkodierten Sonderzeichen und nur mit Parametern von libpq.</translation>
    </message>
    <message>
        <source>rediss:// is not supported, as Linkdesk uses hiredis without TLS. Use redis:// on a private network, or through a tunnel.</source>
        <translation>rediss:// wird nicht unterstützt, da Linkdesk hiredis ohne TLS nutzt. Verwenden Sie redis:// in einem privaten Netzwerk oder über einen Tunnel.</translation>
    </message>
    <message>
        <source>It must be a URL such as redis://:PASSWORD@HOST:6379/0, with special characters percent-encoded.</source>
        <translation>Erwartet wird eine URL wie redis://:PASSWORD@HOST:6379/0, mit prozentkodierten Sonderzeichen.</translation>
    </message>
    <message>
        <source>Redis at %1 refuses this node: %2</source>
        <translation>Redis unter %1 lehnt diesen Knoten ab: %2</translation>
    </message>
    <message>
        <source>it is from a newer version of Linkdesk, and was left as it is. Update the program</source>
        <translation>Sie stammt aus einer neueren Version von Linkdesk und blieb unverändert. Aktualisieren Sie das Programm</translation>
    </message>
    <message>
        <source>Linkdesk needs PostgreSQL 14 or later</source>
        <translation>Linkdesk braucht PostgreSQL 14 oder neuer</translation>
    </message>
    <message>
        <source>its encoding must be UTF8</source>
        <translation>Ihre Kodierung muss UTF8 sein</translation>
    </message>
    <message>
        <source>it is a replica, not a primary</source>
        <translation>Sie ist ein Replikat, keine Primärdatenbank</translation>
    </message>
    <message>
        <source>it holds no Linkdesk store</source>
        <translation>Sie enthält keinen Linkdesk-Datenbestand</translation>
    </message>
    <message>
        <source>The database at %1 cannot be used: %2.</source>
        <translation>Die Datenbank unter %1 ist nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>“%1” is not an IP address.</source>
        <translation>„%1“ ist keine IP-Adresse.</translation>
    </message>
    <message>
        <source>Port %1 is in use by another program.</source>
        <translation>Port %1 ist von einem anderen Programm belegt.</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2.</source>
        <translation>Auf %1 können keine Verbindungen angenommen werden: %2.</translation>
    </message>
    <message>
        <source>A sandbox takes no keys, so it listens only on loopback, not on %1.</source>
        <translation>Eine Sandbox verlangt keine Schlüssel und lauscht daher nur auf Loopback, nicht auf %1.</translation>
    </message>
    <message>
        <source>Beyond loopback, --base-url is required: it is what short links start with.</source>
        <translation>Außerhalb von Loopback ist --base-url erforderlich: Damit beginnen die Kurzlinks.</translation>
    </message>
    <message>
        <source>The base URL is not usable. %1</source>
        <translation>Die Basis-URL ist nicht nutzbar. %1</translation>
    </message>
    <message>
        <source>Qt&apos;s driver %1 is not installed</source>
        <translation>Der Qt-Treiber %1 ist nicht installiert</translation>
    </message>
    <message>
        <source>Another Linkdesk service is already using the data folder %1.</source>
        <translation>Ein anderer Linkdesk-Dienst nutzt den Datenordner %1 bereits.</translation>
    </message>
    <message>
        <source>The data folder %1 is read-only, or its disk is full.</source>
        <translation>Der Datenordner %1 ist schreibgeschützt, oder sein Datenträger ist voll.</translation>
    </message>
    <message>
        <source>It was left as it is.</source>
        <translation>Es wurde nichts daran geändert.</translation>
    </message>
    <message>
        <source>The database %1 is damaged. Restore a backup.</source>
        <translation>Die Datenbank %1 ist beschädigt. Stellen Sie eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The file %1 is not a Linkdesk database.</source>
        <translation>Die Datei %1 ist keine Linkdesk-Datenbank.</translation>
    </message>
    <message>
        <source>The database %1 is from a newer version of Linkdesk. Update the program.</source>
        <translation>Die Datenbank %1 stammt aus einer neueren Version von Linkdesk. Aktualisieren Sie das Programm.</translation>
    </message>
    <message>
        <source>There is no Linkdesk database in %1.</source>
        <translation>In %1 gibt es keine Linkdesk-Datenbank.</translation>
    </message>
    <message>
        <source>The data folder %1 cannot be created.</source>
        <translation>Der Datenordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>The data folder %1 is read-only.</source>
        <translation>Der Datenordner %1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The database %1 is read-only.</source>
        <translation>Die Datenbank %1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The database %1 cannot be created: %2.</source>
        <translation>Die Datenbank %1 kann nicht angelegt werden: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>%1 kann nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>The database is locked or busy.</source>
        <translation>Die Datenbank ist gesperrt oder ausgelastet.</translation>
    </message>
    <message>
        <source>The disk that holds the database is full.</source>
        <translation>Der Datenträger mit der Datenbank ist voll.</translation>
    </message>
    <message>
        <source>The database is read-only.</source>
        <translation>Die Datenbank ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The database is damaged.</source>
        <translation>Die Datenbank ist beschädigt.</translation>
    </message>
    <message>
        <source>The database cannot be reached.</source>
        <translation>Die Datenbank ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>The database did not answer in time.</source>
        <translation>Die Datenbank hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>The database reports: %1.</source>
        <translation>Die Datenbank meldet: %1.</translation>
    </message>
    <message>
        <source>The blocklist %1 cannot be read: %2.</source>
        <translation>Die Sperrliste %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>The backup was not written to %1. %2</source>
        <translation>Die Sicherung wurde nicht nach %1 geschrieben. %2</translation>
    </message>
    <message>
        <source>That is the database itself.</source>
        <translation>Das ist die Datenbank selbst.</translation>
    </message>
    <message>
        <source>That is not an ordinary file.</source>
        <translation>Das ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The target already has links, campaigns or keys. Nothing was copied.</source>
        <translation>Die Zieldatenbank enthält schon Links, Kampagnen oder Schlüssel. Es wurde nichts kopiert.</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>Es wurde nichts kopiert. %1</translation>
    </message>
    <message>
        <source>This store already has links or campaigns. Sample data goes only into an empty one.</source>
        <translation>Dieser Datenbestand enthält schon Links oder Kampagnen. Beispieldaten kommen nur in einen leeren.</translation>
    </message>
    <message>
        <source>No clicks by people</source>
        <translation>Keine Klicks von Personen</translation>
    </message>
    <message>
        <source>When people click</source>
        <translation>Wann geklickt wird</translation>
    </message>
    <message>
        <source>Who clicked</source>
        <translation>Wer geklickt hat</translation>
    </message>
    <message>
        <source>%1 cannot be read as a picture: %2.</source>
        <translation>%1 kann nicht als Bild gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Sample data: made-up figures</source>
        <translation>Beispieldaten: erfundene Zahlen</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>It was cancelled. The codes written so far are in %1.</source>
        <translation>Abgebrochen. Die bisher gespeicherten Codes liegen in %1.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Akzeptiert: %1</translation>
    </message>
    <message>
        <source>Approved by, and date</source>
        <translation>Freigegeben von, Datum</translation>
    </message>
    <message>
        <source>Link check: %1</source>
        <translation>Linkprüfung: %1</translation>
    </message>
    <message>
        <source>Page %1.</source>
        <translation>Seite %1.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>%1 ist nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>This computer knows no link /%1.</source>
        <translation>Dieser Computer kennt keinen Link /%1.</translation>
    </message>
    <message>
        <source>Outcome unknown: the service&apos;s answer was lost, so the link may or may not exist. It was not sent again. If it has an alias, try that in a browser before you make it anew.</source>
        <translation>Ergebnis unbekannt: Die Antwort des Dienstes ging verloren, daher ist unklar, ob es den Link gibt. Er wurde nicht erneut gesendet. Hat er einen Alias, testen Sie diesen im Browser, bevor Sie den Link neu erstellen.</translation>
    </message>
    <message>
        <source>Stand-in landing page</source>
        <translation>Platzhalterseite</translation>
    </message>
    <message>
        <source>This is a Linkdesk rehearsal with the stand-in page turned on. A visitor would have reached:</source>
        <translation>Dies ist ein Linkdesk-Probelauf mit eingeschalteter Platzhalterseite. Ein Besucher wäre hier gelandet:</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Akzeptiert</translation>
    </message>
    <message>
        <source>Could not check</source>
        <translation>Nicht prüfbar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Can have at most %1 printable characters.</source>
        <translation>Darf höchstens %1 druckbare Zeichen haben.</translation>
    </message>
    <message>
        <source>An alias must start with a letter or a digit.</source>
        <translation>Ein Alias muss mit einem Buchstaben oder einer Ziffer beginnen.</translation>
    </message>
    <message>
        <source>An alias has at most %1 characters; this has %2.</source>
        <translation>Ein Alias hat höchstens %1 Zeichen; dieser hat %2.</translation>
    </message>
    <message>
        <source>An alias needs at least %1 characters.</source>
        <translation>Ein Alias braucht mindestens %1 Zeichen.</translation>
    </message>
    <message>
        <source>An alias must end with a letter or a digit.</source>
        <translation>Ein Alias muss mit einem Buchstaben oder einer Ziffer enden.</translation>
    </message>
    <message>
        <source>“%1” is reserved for the service itself.</source>
        <translation>„%1“ ist für den Dienst selbst reserviert.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>Ersatzseite</translation>
    </message>
    <message>
        <source>The name of the site ends in a number but is no IP address, so browsers cannot open it.</source>
        <translation>Der Name der Website endet auf eine Zahl, ist aber keine IP-Adresse. Browser können ihn nicht öffnen.</translation>
    </message>
    <message>
        <source>The service could not finish this call in time. Try again, or ask for less.</source>
        <translation>Der Dienst wurde mit diesem Aufruf nicht rechtzeitig fertig. Versuchen Sie es noch einmal, oder fragen Sie weniger ab.</translation>
    </message>
    <message>
        <source>The service is sending too many large answers. Try again, or ask for less.</source>
        <translation>Der Dienst sendet gerade zu viele große Antworten. Versuchen Sie es noch einmal, oder fragen Sie weniger ab.</translation>
    </message>
    <message>
        <source>The service has too many calls waiting. Try again.</source>
        <translation>Beim Dienst warten zu viele Aufrufe. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>The service is still counting a rush of clicks. Try again.</source>
        <translation>Der Dienst zählt noch einen Ansturm von Klicks. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>Change this campaign&apos;s fallback page first. %1</source>
        <translation>Ändern Sie zuerst die Ersatzseite dieser Kampagne. %1</translation>
    </message>
    <message>
        <source>The proxy did not let the check through to %1</source>
        <translation>Der Proxy hat die Prüfung nicht zu %1 durchgelassen</translation>
    </message>
    <message>
        <source>The settings file %1 cannot be read. It was left as it is, and changes are not saved.</source>
        <translation>Die Einstellungsdatei %1 kann nicht gelesen werden. Sie blieb unverändert, und Änderungen werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>The settings file %1 is from a newer version of Linkdesk, so changes are not saved.</source>
        <translation>Die Einstellungsdatei %1 stammt aus einer neueren Version von Linkdesk. Änderungen werden daher nicht gespeichert.</translation>
    </message>
    <message>
        <source>The settings file was damaged. It was set aside as %1, and rebuilt from what could be read. If a team is missing, add it again in Settings: its unsent links are still there.</source>
        <translation>Die Einstellungsdatei war beschädigt. Sie wurde als %1 beiseitegelegt und aus dem, was lesbar war, neu angelegt. Fehlt ein Team, fügen Sie es in den Einstellungen wieder hinzu: Seine ungesendeten Links sind noch da.</translation>
    </message>
    <message>
        <source>%1 is damaged, and cannot be set aside.</source>
        <translation>%1 ist beschädigt und lässt sich nicht beiseitelegen.</translation>
    </message>
    <message>
        <source>It had already reached the service as /%1, and a short link cannot change. Any other change is saved.</source>
        <translation>Er war schon als /%1 beim Dienst angekommen, und ein Kurzlink lässt sich nicht ändern. Alle anderen Änderungen sind gespeichert.</translation>
    </message>
    <message>
        <source>It had already reached the service as /%1, and the change was refused: %2</source>
        <translation>Er war schon als /%1 beim Dienst angekommen, und die Änderung wurde abgelehnt: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not available.</source>
        <translation>„%1“ ist nicht verfügbar.</translation>
    </message>
    <message>
        <source>Must be an absolute http(s) URL.</source>
        <translation>Muss eine vollständige http(s)-Adresse sein.</translation>
    </message>
    <message>
        <source>The address is blocked: %1 is on the blocklist.</source>
        <translation>Die Adresse ist gesperrt: %1 steht auf der Sperrliste.</translation>
    </message>
    <message>
        <source>The address is blocked: Google Web Risk lists %1 as %2.</source>
        <translation>Die Adresse ist gesperrt: Google Web Risk führt %1 als %2.</translation>
    </message>
    <message>
        <source>This is not a well-formed HTTP/1.1 request.</source>
        <translation>Das ist keine gültige HTTP/1.1-Anfrage.</translation>
    </message>
    <message>
        <source>The request line is longer than 32 KiB.</source>
        <translation>Die Anfragezeile ist länger als 32 KiB.</translation>
    </message>
    <message>
        <source>The request line and headers are over 32 KiB or 250 fields.</source>
        <translation>Anfragezeile und Header haben mehr als 32 KiB oder 250 Felder.</translation>
    </message>
    <message>
        <source>The body is larger than 1 MiB, or 16 MiB for a bulk call.</source>
        <translation>Der Inhalt ist größer als 1 MiB, oder 16 MiB bei einem Sammelaufruf.</translation>
    </message>
    <message>
        <source>The request did not arrive in time.</source>
        <translation>Die Anfrage kam nicht rechtzeitig an.</translation>
    </message>
    <message>
        <source>The service is receiving too many large requests. Try again.</source>
        <translation>Der Dienst erhält gerade zu viele große Anfragen. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>%1 is “%2”; its campaign&apos;s is “%3”</source>
        <translation>%1 ist „%2“; die Kampagne verwendet „%3“</translation>
    </message>
    <message>
        <source>This campaign has ended. Where does the link go? Pick or type another campaign, or give the link an end of its own.</source>
        <translation>Diese Kampagne ist beendet. Wohin soll der Link? Wählen oder nennen Sie eine andere Kampagne, oder geben Sie ihm ein eigenes Ende.</translation>
    </message>
    <message>
        <source>“%1” has ended.</source>
        <translation>„%1“ ist beendet.</translation>
    </message>
    <message>
        <source>“%1” and other campaigns have ended.</source>
        <translation>„%1“ und weitere Kampagnen sind beendet.</translation>
    </message>
    <message>
        <source>Where do the copies of %1 go? Move them to another campaign or to none, or give them an end.</source>
        <translation>Wohin sollen die Kopien (%1)? Verschieben Sie sie in eine andere oder in keine Kampagne, oder geben Sie ihnen ein Ende.</translation>
    </message>
    <message>
        <source>The other copies stay where their originals are.</source>
        <translation>Die übrigen Kopien bleiben bei ihren Originalen.</translation>
    </message>
    <message>
        <source>This computer does not know the campaign&apos;s time zone, %1, so times are those of %2.</source>
        <translation>Dieser Computer kennt die Zeitzone der Kampagne (%1) nicht. Die Zeiten gelten daher für %2.</translation>
    </message>
    <message>
        <source>Add the year to “%1”.</source>
        <translation>Ergänzen Sie bei „%1“ das Jahr.</translation>
    </message>
    <message>
        <source>The service&apos;s answer could not be understood.</source>
        <translation>Die Antwort des Dienstes war nicht verständlich.</translation>
    </message>
    <message>
        <source>This was made before, as /%1, and then deleted. Restore that link.</source>
        <translation>Dieser Link wurde schon als /%1 erstellt und dann gelöscht. Stellen Sie ihn wieder her.</translation>
    </message>
    <message>
        <source>The cell has more than 32,767 characters.</source>
        <translation>Die Zelle hat mehr als 32.767 Zeichen.</translation>
    </message>
    <message>
        <source>“%1” has just passed. If next year is meant, add the year.</source>
        <translation>„%1“ ist gerade vorbei. Wenn das nächste Jahr gemeint ist, ergänzen Sie das Jahr.</translation>
    </message>
    <message>
        <source>%1: “%2” has no year, and is read as %3.</source>
        <translation>%1: „%2“ hat kein Jahr und wird als %3 gelesen.</translation>
    </message>
    <message>
        <source>A cell or another piece of the workbook is larger than 32 MiB.</source>
        <translation>Eine Zelle oder ein anderer Teil der Arbeitsmappe ist größer als 32 MiB.</translation>
    </message>
    <message>
        <source>The workbook holds more than 400 MiB of text. Split it.</source>
        <translation>Die Arbeitsmappe enthält mehr als 400 MiB Text. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>The settings file %1 is read-only, or its disk is full, so changes are not saved.</source>
        <translation>Die Einstellungsdatei %1 ist schreibgeschützt oder ihr Datenträger ist voll. Änderungen werden daher nicht gespeichert.</translation>
    </message>
    <message>
        <source>Correct this entry to make a second link, or discard it.</source>
        <translation>Ändern Sie diesen Eintrag, um einen zweiten Link zu erstellen, oder verwerfen Sie ihn.</translation>
    </message>
    <message>
        <source>A rehearsal takes up to %1 links. Choose a smaller campaign, or select some under Links.</source>
        <translation>Ein Probelauf fasst bis zu %1 Links. Wählen Sie eine kleinere Kampagne oder markieren Sie einige unter „Links“.</translation>
    </message>
    <message>
        <source>A code has 1 to %1 characters; this has %2.</source>
        <translation>Ein Code hat 1 bis %1 Zeichen; dieser hat %2.</translation>
    </message>
    <message>
        <source>A code cannot have spaces or line breaks.</source>
        <translation>Ein Code darf keine Leerzeichen oder Zeilenumbrüche enthalten.</translation>
    </message>
    <message>
        <source>This code has a control character in it.</source>
        <translation>Dieser Code enthält ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>A code cannot have ?, #, % or a backslash, as those mean something else in an address.</source>
        <translation>Ein Code darf weder ?, #, % noch einen Backslash enthalten, da diese in einer Adresse etwas anderes bedeuten.</translation>
    </message>
    <message>
        <source>Browsers remove “.” and “..” from an address, so this code could not be opened.</source>
        <translation>Browser entfernen „.“ und „..“ aus einer Adresse, daher ließe sich dieser Code nicht öffnen.</translation>
    </message>
    <message>
        <source>Not offered by %1: %2.</source>
        <translation>Gibt es bei %1 nicht: %2.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The rehearsal cannot play those. Open the real link, and see for yourself.</source>
        <translation>Das kann der Probelauf nicht nachspielen. Öffnen Sie den echten Link und sehen Sie selbst nach.</translation>
    </message>
    <message>
        <source>Clicks, as %1 counts them</source>
        <translation>Klicks, wie %1 sie zählt</translation>
    </message>
    <message>
        <source>Not given by %1 for this report: %2.</source>
        <translation>Liefert %1 für diesen Bericht nicht: %2.</translation>
    </message>
    <message>
        <source>This is the count of %1: clicks, not unique visitors.</source>
        <translation>Dies ist die Zählung von %1: Klicks, nicht einzelne Besucher.</translation>
    </message>
    <message>
        <source>Type the domain for your short links, such as go.bookstore.example.</source>
        <translation>Geben Sie die Domain für Ihre Kurzlinks ein, etwa go.buchladen.example.</translation>
    </message>
    <message>
        <source>We would like our own short links at %1. Could you set up Linkdesk&apos;s service for us?

1. On a Debian 12 server that the internet can reach, point %1 at it in the DNS: an A record, and an AAAA record only if it has IPv6.
2. Open ports 80 and 443 in its firewall.
3. Copy Linkdesk&apos;s server package there, and run: sudo apt update &amp;&amp; sudo apt install ./linkdesk-server_*.deb
4. Run: sudo linkdesk-setup %1
5. Send me the invitation that it prints. It works once, within 7 days.
</source>
        <translation>Wir hätten gern eigene Kurzlinks unter %1. Könnten Sie den Dienst von Linkdesk für uns einrichten?

1. Nehmen Sie einen Server mit Debian 12, der aus dem Internet erreichbar ist, und lassen Sie %1 im DNS auf ihn zeigen: ein A-Eintrag, und ein AAAA-Eintrag nur, wenn er IPv6 hat.
2. Öffnen Sie in seiner Firewall die Ports 80 und 443.
3. Kopieren Sie das Serverpaket von Linkdesk dorthin und führen Sie aus: sudo apt update &amp;&amp; sudo apt install ./linkdesk-server_*.deb
4. Führen Sie aus: sudo linkdesk-setup %1
5. Schicken Sie mir die Einladung, die dabei ausgegeben wird. Sie gilt einmal, 7 Tage lang.
</translation>
    </message>
    <message>
        <source>This link was deleted, and stays deleted here.</source>
        <translation>Dieser Link wurde gelöscht und bleibt auch hier gelöscht.</translation>
    </message>
    <message>
        <source>There already is a key named &apos;%1&apos;. Choose another name, or revoke that key first.</source>
        <translation>Es gibt bereits einen Schlüssel namens „%1“. Wählen Sie einen anderen Namen, oder widerrufen Sie zuerst diesen Schlüssel.</translation>
    </message>
    <message>
        <source>This invitation is not known. Check that you copied all of it, or ask for a new one.</source>
        <translation>Diese Einladung ist nicht bekannt. Prüfen Sie, ob Sie sie vollständig kopiert haben, oder bitten Sie um eine neue.</translation>
    </message>
    <message>
        <source>This invitation has been used already. Ask your admin for a new one.</source>
        <translation>Diese Einladung wurde bereits verwendet. Bitten Sie Ihren Admin um eine neue.</translation>
    </message>
    <message>
        <source>This invitation ended when its sender&apos;s key was revoked. Ask an admin for a new one.</source>
        <translation>Diese Einladung ist erloschen, als der Schlüssel ihres Absenders widerrufen wurde. Bitten Sie einen Admin um eine neue.</translation>
    </message>
    <message>
        <source>This invitation has expired. Ask your admin for a new one.</source>
        <translation>Diese Einladung ist abgelaufen. Bitten Sie Ihren Admin um eine neue.</translation>
    </message>
    <message>
        <source>This address is on the link service itself, so visitors could go round in circles. Use a page of your website.</source>
        <translation>Diese Adresse liegt auf dem Link-Dienst selbst, sodass Besucher im Kreis geleitet werden könnten. Verwenden Sie eine Seite Ihrer Website.</translation>
    </message>
    <message>
        <source>Name of this workspace</source>
        <translation>Name dieses Arbeitsbereichs</translation>
    </message>
    <message>
        <source>The answer is not that of a link service. Check its address, or try again later.</source>
        <translation>Die Antwort stammt nicht von einem Linkdienst. Prüfen Sie seine Adresse oder versuchen Sie es später noch einmal.</translation>
    </message>
    <message>
        <source>it is from a newer version of Linkdesk, and was left as it is</source>
        <translation>sie stammt von einer neueren Version von Linkdesk und wurde nicht verändert</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>sie ist beschädigt</translation>
    </message>
    <message>
        <source>%1 tells these clicks one link at a time, which is too slow for more than %2 links. Choose a smaller campaign, or a link.</source>
        <translation>%1 nennt diese Klicks nur Link für Link, was bei mehr als %2 Links zu lange dauert. Wählen Sie eine kleinere Kampagne oder einen Link.</translation>
    </message>
    <message>
        <source>Choose a range within that time.</source>
        <translation>Wählen Sie einen Zeitraum innerhalb dieser Zeit.</translation>
    </message>
    <message>
        <source>The hours of %1 do not fit this time zone. Choose another.</source>
        <translation>Die Stunden von %1 passen nicht zu dieser Zeitzone. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>The hours of %1 begin %2 minutes after the hour in this time zone, and so do these days.</source>
        <translation>Die Stunden von %1 beginnen in dieser Zeitzone %2 Minuten nach der vollen Stunde, und diese Tage ebenso.</translation>
    </message>
    <message>
        <source>%1 does not accept this key. Copy it again, or make a new one there.</source>
        <translation>%1 nimmt diesen Schlüssel nicht an. Kopieren Sie ihn noch einmal oder erstellen Sie dort einen neuen.</translation>
    </message>
    <message>
        <source>Your key at %1 does not allow this. Check the key, or ask the account&apos;s owner. (%2)</source>
        <translation>Ihr Schlüssel bei %1 erlaubt das nicht. Prüfen Sie den Schlüssel oder fragen Sie den Inhaber des Kontos. (%2)</translation>
    </message>
    <message>
        <source>This alias is already taken at %1.</source>
        <translation>Dieser Alias ist bei %1 schon vergeben.</translation>
    </message>
    <message>
        <source>%1 has no such link in this account.</source>
        <translation>Bei %1 gibt es in diesem Konto keinen solchen Link.</translation>
    </message>
    <message>
        <source>Your %1 plan does not include this. Do without it, or change the plan there. (%2)</source>
        <translation>Ihr Tarif bei %1 enthält das nicht. Verzichten Sie darauf oder wechseln Sie dort den Tarif. (%2)</translation>
    </message>
    <message>
        <source>The limit of your %1 plan is used up. Wait until it renews, or change the plan there. (%2)</source>
        <translation>Das Limit Ihres Tarifs bei %1 ist aufgebraucht. Warten Sie, bis es sich erneuert, oder wechseln Sie dort den Tarif. (%2)</translation>
    </message>
    <message>
        <source>%1 asks for fewer calls. Try again in a minute.</source>
        <translation>%1 bittet um weniger Anfragen. Versuchen Sie es in einer Minute noch einmal.</translation>
    </message>
    <message>
        <source>%1 refused this: %2</source>
        <translation>%1 hat das abgelehnt: %2</translation>
    </message>
    <message>
        <source>This service has no private codes.</source>
        <translation>Dieser Dienst hat keine privaten Codes.</translation>
    </message>
    <message>
        <source>%1 changed the alias from “%2” to “%3”.</source>
        <translation>%1 hat den Alias von „%2“ in „%3“ geändert.</translation>
    </message>
    <message>
        <source>%1 put the link on %2 instead of %3.</source>
        <translation>%1 hat den Link auf %2 statt auf %3 angelegt.</translation>
    </message>
    <message>
        <source>%1 changed the destination to %2</source>
        <translation>%1 hat das Ziel geändert in %2</translation>
    </message>
    <message>
        <source>%1 did not take the end, so the link has none.</source>
        <translation>%1 hat das Ende nicht übernommen, der Link hat also keines.</translation>
    </message>
    <message>
        <source>%1 lets the link end at %2.</source>
        <translation>%1 lässt den Link am %2 enden.</translation>
    </message>
    <message>
        <source>The prototype</source>
        <translation>Der Prototyp</translation>
    </message>
    <message>
        <source>%1 has no start dates.</source>
        <translation>%1 kennt keinen Starttermin.</translation>
    </message>
    <message>
        <source>%1 has no fallback pages.</source>
        <translation>%1 kennt keine Ersatzseiten.</translation>
    </message>
    <message>
        <source>%1 has no choice of redirect status.</source>
        <translation>%1 bietet keine Wahl des Weiterleitungsstatus.</translation>
    </message>
    <message>
        <source>%1 has no choice of passing the query on.</source>
        <translation>%1 bietet keine Wahl, ob die Query weitergegeben wird.</translation>
    </message>
    <message>
        <source>This service cannot do that.</source>
        <translation>Das kann dieser Dienst nicht.</translation>
    </message>
    <message>
        <source>At %1, the end must be between five minutes and a year away.</source>
        <translation>Bei %1 muss das Ende zwischen fünf Minuten und einem Jahr entfernt sein.</translation>
    </message>
    <message>
        <source>Bitly leaves out the bots that it knows, and does not say how many. Mail scanners may count as people.</source>
        <translation>Bitly lässt die Bots weg, die es kennt, und sagt nicht, wie viele. Mail-Scanner zählen womöglich als Personen.</translation>
    </message>
    <message>
        <source>Bitly deletes only links that have no alias and were never pointed elsewhere. Give it an end instead.</source>
        <translation>Bitly löscht nur Links, die keinen Alias haben und nie auf ein anderes Ziel gelenkt wurden. Geben Sie ihm stattdessen ein Ende.</translation>
    </message>
    <message>
        <source>Bitly does not give every hour of this range. Choose a shorter or later one.</source>
        <translation>Bitly liefert nicht jede Stunde dieses Zeitraums. Wählen Sie einen kürzeren oder späteren.</translation>
    </message>
    <message>
        <source>Access token</source>
        <translation>Zugriffstoken</translation>
    </message>
    <message>
        <source>In Bitly, open Settings, then API. Enter your password there, and choose “Generate token”.</source>
        <translation>Öffnen Sie in Bitly „Settings“, dann „API“. Geben Sie dort Ihr Passwort ein und wählen Sie „Generate token“.</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API-Schlüssel</translation>
    </message>
    <message>
        <source>In Dub, open your workspace&apos;s Settings, then API Keys. Create one with all access.</source>
        <translation>Öffnen Sie in Dub die „Settings“ Ihres Workspace, dann „API Keys“. Erstellen Sie einen mit vollem Zugriff.</translation>
    </message>
    <message>
        <source>%1 does not take “%2” in an alias.</source>
        <translation>%1 erlaubt „%2“ in einem Alias nicht.</translation>
    </message>
    <message>
        <source>%1 does not take “%2” at this place in an alias.</source>
        <translation>%1 erlaubt „%2“ an dieser Stelle eines Alias nicht.</translation>
    </message>
    <message>
        <source>An alias cannot end with a slash.</source>
        <translation>Ein Alias darf nicht mit einem Schrägstrich enden.</translation>
    </message>
    <message>
        <source>Dub leaves out the bots that it knows, and does not say how many. It counts a visitor once an hour for each link.</source>
        <translation>Dub lässt die Bots weg, die es kennt, und sagt nicht, wie viele. Es zählt einen Besucher je Link einmal pro Stunde.</translation>
    </message>
    <message>
        <source>%1 takes addresses of up to %2 characters.</source>
        <translation>%1 nimmt Adressen mit bis zu %2 Zeichen an.</translation>
    </message>
    <message>
        <source>%1 takes only addresses on the internet.</source>
        <translation>%1 nimmt nur Adressen im Internet an.</translation>
    </message>
    <message>
        <source>At %1, the end must be more than a minute away.</source>
        <translation>Bei %1 muss das Ende mehr als eine Minute entfernt sein.</translation>
    </message>
    <message>
        <source>Kutt leaves out the bots that it knows by their user agent, and does not say how many. Mail scanners may count as people.</source>
        <translation>Kutt lässt die Bots weg, die es am User-Agent erkennt, und sagt nicht, wie viele. Mail-Scanner zählen womöglich als Personen.</translation>
    </message>
    <message>
        <source>An end can be moved there, but not taken away.</source>
        <translation>Ein Ende lässt sich dort verschieben, aber nicht entfernen.</translation>
    </message>
    <message>
        <source>A title can be changed there, but not taken away.</source>
        <translation>Ein Titel lässt sich dort ändern, aber nicht entfernen.</translation>
    </message>
    <message>
        <source>Sign in to your Kutt, and open Settings. The key is under API.</source>
        <translation>Melden Sie sich bei Ihrem Kutt an und öffnen Sie „Settings“. Der Schlüssel steht unter „API“.</translation>
    </message>
    <message>
        <source>This service has no invitations. Ask its admin for an address and a key.</source>
        <translation>Dieser Dienst kennt keine Einladungen. Bitten Sie seinen Admin um eine Adresse und einen Schlüssel.</translation>
    </message>
    <message>
        <source>The service wants a key, and does not take this one.</source>
        <translation>Der Dienst verlangt einen Schlüssel und nimmt diesen nicht an.</translation>
    </message>
    <message>
        <source>Prototype service</source>
        <translation>Prototyp-Dienst</translation>
    </message>
    <message>
        <source>The service at %1 is %2. Choose that kind, and connect again.</source>
        <translation>Der Dienst unter %1 ist %2. Wählen Sie diese Art und verbinden Sie sich noch einmal.</translation>
    </message>
    <message>
        <source>%1 would cut this title short.</source>
        <translation>%1 würde diesen Titel kürzen.</translation>
    </message>
    <message>
        <source>Shlink tells bots apart by their user agent alone, so mail scanners may count as people.</source>
        <translation>Shlink erkennt Bots allein am User-Agent, Mail-Scanner zählen also womöglich als Personen.</translation>
    </message>
    <message>
        <source>Whoever runs your Shlink makes one with: shlink api-key:generate</source>
        <translation>Wer Ihr Shlink betreibt, erstellt einen mit: shlink api-key:generate</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>nicht begonnen</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>to the fallback</source>
        <translation>zur Ersatzseite</translation>
    </message>
    <message>
        <source>The short link does not end with its Code path, so its code is “%1”.</source>
        <translation>Der Kurzlink endet nicht mit seinem „Code path“, daher lautet sein Code „%1“.</translation>
    </message>
    <message>
        <source>Its short link has no code, so it gets a new one.</source>
        <translation>Sein Kurzlink hat keinen Code, daher bekommt er einen neuen.</translation>
    </message>
    <message>
        <source>It gets a new code, as none was found. If one is in print, its column must be read as Alias.</source>
        <translation>Der Link bekommt einen neuen Code, da keiner gefunden wurde. Ist einer gedruckt, muss seine Spalte als Alias gelesen werden.</translation>
    </message>
    <message>
        <source>Already there, but paused</source>
        <translation>Schon vorhanden, aber pausiert</translation>
    </message>
    <message>
        <source>Already there, but it has ended</source>
        <translation>Schon vorhanden, aber beendet</translation>
    </message>
    <message>
        <source>Already there, but it has not started</source>
        <translation>Schon vorhanden, aber noch nicht begonnen</translation>
    </message>
    <message>
        <source>Already there, but not in the campaign “%1”</source>
        <translation>Schon vorhanden, aber nicht in der Kampagne „%1“</translation>
    </message>
    <message>
        <source>Kutt deletes a link and its clicks when it ends. An end can be moved there, but not taken away.</source>
        <translation>Kutt löscht einen Link und seine Klicks, wenn er endet. Ein Ende lässt sich dort verschieben, aber nicht entfernen.</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, von %2 bis %3</translation>
    </message>
    <message>
        <source>Copy my key</source>
        <translation>Meinen Schlüssel kopieren</translation>
    </message>
    <message>
        <source>Key copied</source>
        <translation>Schlüssel kopiert</translation>
    </message>
    <message>
        <source>Clicks that are left out, as most of their 24 hours lie outside this range: %1.</source>
        <translation>Klicks, die fehlen, weil ihre 24 Stunden größtenteils außerhalb dieses Zeitraums liegen: %1.</translation>
    </message>
    <message>
        <source>Kutt counts its hours back from now, and may put a click up to an hour early or late.</source>
        <translation>Kutt zählt seine Stunden von jetzt an rückwärts und kann einen Klick bis zu einer Stunde zu früh oder zu spät einordnen.</translation>
    </message>
    <message>
        <source>Kutt has hours only for the last 24, and days for the last 30. Its days are 24 hours counted back from now, so their clicks have no one date.</source>
        <translation>Kutt kennt nur die letzten 24 Stunden und die letzten 30 Tage. Seine Tage sind je 24 Stunden, von jetzt an rückwärts gezählt. Ihre Klicks haben daher kein eindeutiges Datum.</translation>
    </message>
    <message>
        <source>counted as a bot: the user agent names a mail scanner</source>
        <translation>als Bot gezählt: Der User-Agent nennt einen Mail-Scanner</translation>
    </message>
    <message>
        <source>counted as a bot: the user agent names a link preview</source>
        <translation>als Bot gezählt: Der User-Agent nennt eine Linkvorschau</translation>
    </message>
    <message>
        <source>counted as a bot: the user agent is that of a crawler or a script</source>
        <translation>als Bot gezählt: Der User-Agent ist der eines Crawlers oder Skripts</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the file in resources/countries</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>Daily visitors</source>
        <translation>Tagesbesucher</translation>
    </message>
    <message>
        <source>Each counted once a day</source>
        <translation>Einmal pro Tag gezählt</translation>
    </message>
    <message>
        <source>The service is too old</source>
        <translation>Der Dienst ist zu alt</translation>
    </message>
    <message>
        <source>Known for %1 of clicks</source>
        <translation>Für %1 der Klicks bekannt</translation>
    </message>
    <message>
        <source>This version of the service tells neither visitors nor countries, and counts a mail scanner that poses as a browser as a person.</source>
        <translation>Diese Version des Dienstes nennt weder Besucher noch Länder und zählt einen Mail-Scanner, der sich als Browser ausgibt, als Person.</translation>
    </message>
    <message>
        <source>A visitor is one browser at one address, counted once a day (UTC).</source>
        <translation>Ein Besucher ist ein Browser an einer Adresse, einmal pro Tag (UTC) gezählt.</translation>
    </message>
    <message>
        <source>They are known for %1 of the %2 clicks. The others are too new, are from before the service&apos;s upgrade, or had no public address.</source>
        <translation>Bekannt sind sie für %1 der %2 Klicks. Die übrigen sind zu neu, stammen aus der Zeit vor dem Update des Dienstes oder hatten keine öffentliche Adresse.</translation>
    </message>
    <message>
        <source>Countries</source>
        <translation>Länder</translation>
    </message>
    <message>
        <source>Not known. The service needs visitors&apos; addresses and a database of countries.</source>
        <translation>Unbekannt. Der Dienst braucht die Adressen der Besucher und eine Länderdatenbank.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Left out as bots</source>
        <translation>Als Bots ausgelassen</translation>
    </message>
    <message>
        <source>Mail scanners</source>
        <translation>Mail-Scanner</translation>
    </message>
    <message>
        <source>Filters that open a mail&apos;s links before its reader does.</source>
        <translation>Filter, die die Links einer Mail vor dem Leser öffnen.</translation>
    </message>
    <message>
        <source>Data centres</source>
        <translation>Rechenzentren</translation>
    </message>
    <message>
        <source>Visits from a cloud&apos;s network: mostly programs, and some VPNs.</source>
        <translation>Besuche aus dem Netz einer Cloud: meist Programme, auch einige VPNs.</translation>
    </message>
    <message>
        <source>Link previews</source>
        <translation>Linkvorschauen</translation>
    </message>
    <message>
        <source>Chat apps and social sites that fetch a page to show it.</source>
        <translation>Chat-Apps und soziale Netze, die eine Seite abrufen, um sie zu zeigen.</translation>
    </message>
    <message>
        <source>Other bots</source>
        <translation>Andere Bots</translation>
    </message>
    <message>
        <source>Crawlers, scripts, and bots whose kind is not known.</source>
        <translation>Crawler, Skripte und Bots unbekannter Art.</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Daily visitors of %1: %2 (%3).</source>
        <translation>Tagesbesucher von %1: %2 (%3).</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Besuche</translation>
    </message>
    <message>
        <source>Report on</source>
        <translation>Bericht über</translation>
    </message>
    <message>
        <source>Clicks with a known visitor</source>
        <translation>Klicks mit bekanntem Besucher</translation>
    </message>
    <message>
        <source>Line %1 of %2 is neither a CIDR nor an AS number.</source>
        <translation>Zeile %1 von %2 ist weder ein CIDR noch eine AS-Nummer.</translation>
    </message>
    <message>
        <source>Not counted for these clicks</source>
        <translation>Für diese Klicks nicht gezählt</translation>
    </message>
    <message>
        <source>Up to %1 more were counted earlier</source>
        <translation>Bis zu %1 weitere wurden früher gezählt</translation>
    </message>
    <message>
        <source>Not all clicks could be judged, so mail scanners may be among the people.</source>
        <translation>Nicht alle Klicks ließen sich prüfen, daher können Mail-Scanner unter den Personen sein.</translation>
    </message>
    <message>
        <source>The service has not always had a database of networks, so programs in data centres may be among the people.</source>
        <translation>Der Dienst hatte nicht immer eine Datenbank der Netze, daher können Programme aus Rechenzentren unter den Personen sein.</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>Mindestens %1</translation>
    </message>
    <message>
        <source>Visitors are not known for these clicks: they are too new, are from before the service&apos;s upgrade, or had no public address.</source>
        <translation>Zu diesen Klicks sind keine Besucher bekannt: Sie sind zu neu, stammen aus der Zeit vor dem Update des Dienstes oder hatten keine öffentliche Adresse.</translation>
    </message>
    <message>
        <source>This range begins within such a day, so up to %1 of its visitors were counted before it.</source>
        <translation>Dieser Zeitraum beginnt innerhalb eines solchen Tages, daher wurden bis zu %1 seiner Besucher schon davor gezählt.</translation>
    </message>
    <message>
        <source>It has no address</source>
        <translation>Die Adresse fehlt</translation>
    </message>
    <message>
        <source>“%1” is no web address</source>
        <translation>„%1“ ist keine Webadresse</translation>
    </message>
    <message>
        <source>Readers will not see it. Put it online, and give it that address.</source>
        <translation>Leser sehen das Bild nicht. Stellen Sie es online und tragen Sie diese Adresse ein.</translation>
    </message>
    <message>
        <source>Give it the whole address, starting with https://.</source>
        <translation>Tragen Sie die ganze Adresse ein, mit https:// am Anfang.</translation>
    </message>
    <message>
        <source>It works only on this computer or in your network.</source>
        <translation>Das funktioniert nur auf diesem Computer oder in Ihrem Netzwerk.</translation>
    </message>
    <message>
        <source>It should be %1</source>
        <translation>Richtig wäre %1</translation>
    </message>
    <message>
        <source>It keeps its own %1</source>
        <translation>Der Link behält seine eigenen Werte: %1</translation>
    </message>
    <message>
        <source>The site will credit that, not this campaign and channel. Remove it to get theirs.</source>
        <translation>Die Website zählt den Besuch dort, nicht für diese Kampagne und diesen Kanal. Entfernen Sie die Werte, um deren Werte zu erhalten.</translation>
    </message>
    <message>
        <source>Changes the address in the draft to %1</source>
        <translation>Ändert die Adresse im Entwurf zu %1</translation>
    </message>
    <message>
        <source>Readers cannot open %1</source>
        <translation>Leser können %1 nicht öffnen</translation>
    </message>
    <message>
        <source>This looks like one reader&apos;s link to unsubscribe</source>
        <translation>Das sieht nach dem Abmeldelink eines einzelnen Lesers aus</translation>
    </message>
    <message>
        <source>It was not opened, and is not shortened. Put your mailer&apos;s merge tag in its place.</source>
        <translation>Er wurde nicht geöffnet und wird nicht gekürzt. Setzen Sie den Platzhalter Ihres Mailing-Tools an seine Stelle.</translation>
    </message>
    <message>
        <source>The domain looks mistyped</source>
        <translation>Die Domain scheint vertippt</translation>
    </message>
    <message>
        <source>Yours is %1.</source>
        <translation>Ihre lautet %1.</translation>
    </message>
    <message>
        <source>This is a test link, whose clicks do not count as people</source>
        <translation>Das ist ein Testlink, dessen Klicks nicht als Personen zählen</translation>
    </message>
    <message>
        <source>Remove ld-test from its address.</source>
        <translation>Entfernen Sie ld-test aus der Adresse.</translation>
    </message>
    <message>
        <source>It leads to %1, which readers cannot open</source>
        <translation>Er führt zu %1, was Leser nicht öffnen können</translation>
    </message>
    <message>
        <source>Its destination: %1</source>
        <translation>Sein Ziel: %1</translation>
    </message>
    <message>
        <source>Edit the link under Links.</source>
        <translation>Bearbeiten Sie den Link unter „Links“.</translation>
    </message>
    <message>
        <source>It shows %1, but leads to %2</source>
        <translation>Er zeigt %1, führt aber zu %2</translation>
    </message>
    <message>
        <source>Correct one of the two. Mail programs also take this for phishing.</source>
        <translation>Korrigieren Sie eines von beiden. Mailprogramme halten das außerdem für Phishing.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>%1 lässt sich nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB, which no mail program would show.</source>
        <translation>%1 ist größer als %2 MiB. Das würde kein Mailprogramm anzeigen.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>This is neither HTML, a mail (.eml) nor plain text. Save the draft as one of those, or paste it.</source>
        <translation>Das ist weder HTML noch eine Mail (.eml) noch reiner Text. Speichern Sie den Entwurf in einem dieser Formate oder fügen Sie ihn ein.</translation>
    </message>
    <message>
        <source>The draft has more than %1 characters, which no mail program would show.</source>
        <translation>Der Entwurf hat mehr als %1 Zeichen. Das würde kein Mailprogramm anzeigen.</translation>
    </message>
    <message>
        <source>The address cannot be put in without changing something else in the draft. Change it where the draft was written.</source>
        <translation>Die Adresse lässt sich nicht einsetzen, ohne anderes im Entwurf zu ändern. Ändern Sie sie dort, wo der Entwurf geschrieben wurde.</translation>
    </message>
    <message>
        <source>The draft is in the encoding “%1”, which is not known here. Save it as UTF-8.</source>
        <translation>Der Entwurf hat die Kodierung „%1“, die hier unbekannt ist. Speichern Sie ihn als UTF-8.</translation>
    </message>
    <message>
        <source>There is no link /%1</source>
        <translation>Es gibt keinen Link /%1</translation>
    </message>
    <message>
        <source>Did you mean /%1?</source>
        <translation>Meinten Sie /%1?</translation>
    </message>
    <message>
        <source>/%1 could not be looked up</source>
        <translation>/%1 ließ sich nicht nachschlagen</translation>
    </message>
    <message>
        <source>Check its spelling, or make it under Links.</source>
        <translation>Prüfen Sie die Schreibweise oder erstellen Sie ihn unter „Links“.</translation>
    </message>
    <message>
        <source>The picture&apos;s address answers %1</source>
        <translation>Die Adresse des Bildes antwortet mit %1</translation>
    </message>
    <message>
        <source>The address gives a page, not a picture</source>
        <translation>Die Adresse liefert eine Seite, kein Bild</translation>
    </message>
    <message>
        <source>Use the address of the picture&apos;s own file.</source>
        <translation>Verwenden Sie die Adresse der Bilddatei selbst.</translation>
    </message>
    <message>
        <source>It is in no campaign</source>
        <translation>Er gehört zu keiner Kampagne</translation>
    </message>
    <message>
        <source>It belongs to another campaign, “%1”</source>
        <translation>Er gehört zu einer anderen Kampagne, „%1“</translation>
    </message>
    <message>
        <source>Its clicks will not count for “%1”.</source>
        <translation>Seine Klicks zählen nicht für „%1“.</translation>
    </message>
    <message>
        <source>This link was made earlier, and now leads to %1</source>
        <translation>Dieser Link wurde früher erstellt und führt jetzt zu %1</translation>
    </message>
    <message>
        <source>If that is not the page that you mean, edit it under Links.</source>
        <translation>Wenn Sie eine andere Seite meinen, bearbeiten Sie ihn unter „Links“.</translation>
    </message>
    <message>
        <source>%1 (length %2 in %3)</source>
        <translation>%1 (Länge %2 in %3)</translation>
    </message>
    <message>
        <source>As an SMS: %1.</source>
        <translation>Als SMS: %1.</translation>
    </message>
    <message>
        <source>As an SMS: %1 with long links, %2 with short ones.</source>
        <translation>Als SMS: %1 mit langen Links, %2 mit kurzen.</translation>
    </message>
    <message>
        <source>That leaves room for %1 more.</source>
        <translation>Es bleibt Platz für %1 Zeichen.</translation>
    </message>
    <message>
        <source>Each %1 counts twice, which costs a segment.</source>
        <translation>Jedes %1 zählt doppelt, und das kostet ein Segment.</translation>
    </message>
    <message>
        <source>The mail&apos;s parts are nested too deeply to be read.</source>
        <translation>Die Teile der Mail sind zu tief verschachtelt, um gelesen zu werden.</translation>
    </message>
    <message>
        <source>The mail&apos;s text is packed as “%1”, which cannot be read. Paste its HTML instead.</source>
        <translation>Der Text der Mail ist als „%1“ verpackt und nicht lesbar. Fügen Sie stattdessen ihr HTML ein.</translation>
    </message>
    <message>
        <source>The mail has no text that can be read. If it is encrypted, paste its HTML instead.</source>
        <translation>Die Mail hat keinen lesbaren Text. Falls sie verschlüsselt ist, fügen Sie stattdessen ihr HTML ein.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>This brings back %1 that had ended.</source>
        <translation>Das belebt Abgelaufenes wieder: %1.</translation>
    </message>
    <message>
        <source>This stops %1 until the start.</source>
        <translation>Das hält %1 bis zum Beginn an.</translation>
    </message>
    <message>
        <source>This starts %1 at once.</source>
        <translation>Das startet %1 sofort.</translation>
    </message>
    <message>
        <source>On this service, Undo cannot put back an end that has passed.</source>
        <translation>Bei diesem Dienst kann „Rückgängig“ ein vergangenes Ende nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>A new end for %1: each takes that of its campaign.</source>
        <translation>Ein neues Ende für %1: jeweils das der Kampagne.</translation>
    </message>
    <message>
        <source>Links move to %1 other sites.</source>
        <translation>Die Links wechseln zu %1 anderen Websites.</translation>
    </message>
    <message>
        <source>Another site for %1: %2.</source>
        <translation>Eine andere Website für %1: %2.</translation>
    </message>
    <message>
        <source>The UTM values of %1 have the text too, and stay as they are.</source>
        <translation>Für %1 steht der Text auch in den UTM-Werten. Diese bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>The fallback pages of these campaigns have the text too. Change them under Campaigns: %1.</source>
        <translation>Der Text steht auch in den Ersatzseiten dieser Kampagnen. Ändern Sie sie unter Kampagnen: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be changed like this. The table says why.</source>
        <translation>Für %1 ist diese Änderung nicht möglich. Die Tabelle nennt den Grund.</translation>
    </message>
    <message>
        <source>Check the new address of %1, marked in the table.</source>
        <translation>Prüfen Sie die neue Adresse für %1, in der Tabelle markiert.</translation>
    </message>
    <message>
        <source>Tags added: %1</source>
        <translation>Neue Tags: %1</translation>
    </message>
    <message>
        <source>Tags removed: %1</source>
        <translation>Entfernte Tags: %1</translation>
    </message>
    <message>
        <source>The link is paused, so no visitor gets there</source>
        <translation>Der Link ist pausiert, niemand kommt dort an</translation>
    </message>
    <message>
        <source>Held back until %1</source>
        <translation>Zurückgehalten bis %1</translation>
    </message>
    <message>
        <source>Reverting restores the link.</source>
        <translation>Die Rücknahme stellt den Link wieder her.</translation>
    </message>
    <message>
        <source>Reverting deletes the link.</source>
        <translation>Die Rücknahme löscht den Link.</translation>
    </message>
    <message>
        <source>Reverting resumes the link.</source>
        <translation>Die Rücknahme setzt den Link fort.</translation>
    </message>
    <message>
        <source>Reverting pauses the link.</source>
        <translation>Die Rücknahme pausiert den Link.</translation>
    </message>
    <message>
        <source>The link is already as it was before this change.</source>
        <translation>Der Link ist schon so wie vor dieser Änderung.</translation>
    </message>
    <message>
        <source>The link has ended, and would work again.</source>
        <translation>Der Link ist abgelaufen und würde wieder gelten.</translation>
    </message>
    <message>
        <source>The link would stop at once, as that end has passed.</source>
        <translation>Der Link würde sofort enden, da dieses Ende vorbei ist.</translation>
    </message>
    <message>
        <source>Reverting makes this change:</source>
        <translation>Die Rücknahme ändert Folgendes:</translation>
    </message>
    <message>
        <source>The link &apos;%1&apos; redirects permanently, which cannot go with a start.</source>
        <translation>Der Link „%1“ leitet dauerhaft weiter. Das verträgt sich nicht mit einem Beginn.</translation>
    </message>
    <message>
        <source>Must start with a slash.</source>
        <translation>Muss mit einem Schrägstrich beginnen.</translation>
    </message>
    <message>
        <source>A mail filter such as Safe Links has wrapped this address. The wrapper can show a mailbox&apos;s address to every visitor.</source>
        <translation>Ein Mail-Filter wie Safe Links hat diese Adresse verpackt. Die Verpackung kann jedem Besucher die Adresse eines Postfachs zeigen.</translation>
    </message>
    <message>
        <source>This is a redirect of %1, not the page itself.</source>
        <translation>Das ist eine Weiterleitung von %1, nicht die Seite selbst.</translation>
    </message>
    <message>
        <source>The address was copied from a mail&apos;s source, which writes = as =3D.</source>
        <translation>Die Adresse stammt aus dem Quelltext einer Mail, in dem = als =3D steht.</translation>
    </message>
    <message>
        <source>The address has &amp; written as code, such as &amp;amp;, so the values after it are lost.</source>
        <translation>In der Adresse steht &amp; als Code, etwa &amp;amp;. Die Werte dahinter gehen verloren.</translation>
    </message>
    <message>
        <source>Two addresses have run together. Keep one.</source>
        <translation>Zwei Adressen hängen aneinander. Behalten Sie eine.</translation>
    </message>
    <message>
        <source>The address ends in “…”, so it seems to be cut off. Copy it again.</source>
        <translation>Die Adresse endet auf „…“ und scheint abgeschnitten. Kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The address has an invisible character.</source>
        <translation>Die Adresse enthält ein unsichtbares Zeichen.</translation>
    </message>
    <message>
        <source>The address ends in a sign that seems to belong to the sentence around it.</source>
        <translation>Die Adresse endet mit einem Zeichen, das wohl zum Satz gehört.</translation>
    </message>
    <message>
        <source>The UTM values stand behind the #, where the site does not see them.</source>
        <translation>Die UTM-Werte stehen hinter dem #, wo die Website sie nicht sieht.</translation>
    </message>
    <message>
        <source>The address has a second ?, so the values after it are lost.</source>
        <translation>Die Adresse hat ein zweites ?. Die Werte dahinter gehen verloren.</translation>
    </message>
    <message>
        <source>The signs around the UTM values are escaped, so the site does not see them.</source>
        <translation>Die Zeichen um die UTM-Werte sind kodiert, daher sieht die Website sie nicht.</translation>
    </message>
    <message>
        <source>A space stands before the UTM values.</source>
        <translation>Vor den UTM-Werten steht ein Leerzeichen.</translation>
    </message>
    <message>
        <source>A space stands where the UTM values need a %1.</source>
        <translation>Wo die UTM-Werte ein %1 brauchen, steht ein Leerzeichen.</translation>
    </message>
    <message>
        <source>The UTM values lack a %1 in front, so the site does not see them.</source>
        <translation>Vor den UTM-Werten fehlt ein %1, daher sieht die Website sie nicht.</translation>
    </message>
    <message>
        <source>The address has %1 twice. Keep one.</source>
        <translation>Die Adresse enthält %1 zweimal. Behalten Sie eines.</translation>
    </message>
    <message>
        <source>%1 marks one person&apos;s click. Every visitor would be taken for that person.</source>
        <translation>%1 kennzeichnet den Klick einer Person. Jeder Besucher würde für diese Person gehalten.</translation>
    </message>
    <message>
        <source>Mend the address</source>
        <translation>Adresse reparieren</translation>
    </message>
    <message>
        <source>Edit the link, and correct its destination.</source>
        <translation>Bearbeiten Sie den Link und korrigieren Sie sein Ziel.</translation>
    </message>
    <message>
        <source>Changes the destination to %1</source>
        <translation>Ändert das Ziel in %1</translation>
    </message>
    <message>
        <source>%1: Cell %2 holds a formatted number or date, and is read as “%3”.</source>
        <translation>%1: Zelle %2 enthält eine formatierte Zahl oder ein Datum und wird als „%3“ gelesen.</translation>
    </message>
    <message>
        <source>Where this formula leads cannot be worked out here. Put the address into a cell: %1</source>
        <translation>Wohin diese Formel führt, lässt sich hier nicht berechnen. Schreiben Sie die Adresse in eine Zelle: %1</translation>
    </message>
    <message>
        <source>Mended, it is %1</source>
        <translation>Repariert lautet sie %1</translation>
    </message>
    <message>
        <source>The time %1 has no day.</source>
        <translation>Zur Uhrzeit %1 fehlt der Tag.</translation>
    </message>
    <message>
        <source>“%1” is not one known zone. Write it like Europe/Berlin or UTC+2.</source>
        <translation>„%1“ ist keine eindeutige, bekannte Zeitzone. Schreiben Sie etwa Europe/Berlin oder UTC+2.</translation>
    </message>
    <message>
        <source>%1: “%2” in the heading is not one known zone, so this is read in %3.</source>
        <translation>%1: „%2“ in der Überschrift ist keine eindeutige, bekannte Zeitzone. Daher gilt %3.</translation>
    </message>
    <message>
        <source>No column has web addresses, and none is headed “URL” or “Destination”.</source>
        <translation>Keine Spalte enthält Webadressen, und keine heißt „URL“ oder „Ziel“.</translation>
    </message>
    <message>
        <source>No column is headed “Short link” or “Alias”, so it is not known which links to update.</source>
        <translation>Keine Spalte heißt „Kurzlink“ oder „Alias“. Daher ist unklar, welche Links aktualisiert werden sollen.</translation>
    </message>
    <message>
        <source>No encoding is named “%1”.</source>
        <translation>Keine Kodierung heißt „%1“.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Startzeit</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Endzeit</translation>
    </message>
    <message>
        <source>A new campaign, nearly “%1”</source>
        <translation>Neue Kampagne, ähnlich wie „%1“</translation>
    </message>
    <message>
        <source>A new channel, nearly “%1”</source>
        <translation>Ein neuer Kanal, fast wie „%1“</translation>
    </message>
    <message>
        <source>The sheet “%1” is read. Others have addresses too, and are left out: %2.</source>
        <translation>Gelesen wird das Blatt „%1“. Weitere enthalten auch Adressen und werden ausgelassen: %2.</translation>
    </message>
    <message>
        <source>Hidden sheets are not read: %1.</source>
        <translation>Ausgeblendete Blätter werden nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>Rows that are hidden or filtered away are left out: %1.</source>
        <translation>Ausgeblendete oder weggefilterte Zeilen werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Addresses above the headings are left out, in these lines: %1.</source>
        <translation>Adressen über den Überschriften werden ausgelassen, in diesen Zeilen: %1.</translation>
    </message>
    <message>
        <source>These columns are not read: %1.</source>
        <translation>Diese Spalten werden nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Should the column %1 be read as %2?</source>
        <translation>Soll die Spalte %1 als %2 gelesen werden?</translation>
    </message>
    <message>
        <source>The columns %1 could each be read as %2. Which is meant?</source>
        <translation>Jede der Spalten %1 ließe sich als %2 lesen. Welche ist gemeint?</translation>
    </message>
    <message>
        <source>The sheet says that this link was deleted, so it is left out.</source>
        <translation>Laut Tabelle wurde dieser Link gelöscht. Er wird daher ausgelassen.</translation>
    </message>
    <message>
        <source>The sheet says that this link is paused, but it will be live.</source>
        <translation>Laut Tabelle ist dieser Link pausiert. Er wird aber aktiv sein.</translation>
    </message>
    <message>
        <source>The code “%1” is not taken over, unless codes that are in print are kept.</source>
        <translation>Der Code „%1“ wird nur übernommen, wenn gedruckte Codes beibehalten werden.</translation>
    </message>
    <message>
        <source>The row&apos;s other code, “%1”, gets a link of its own to the same page.</source>
        <translation>Der weitere Code der Zeile, „%1“, bekommt einen eigenen Link zur selben Seite.</translation>
    </message>
    <message>
        <source>Its end has passed, so it will not lead to its page.</source>
        <translation>Sein Ende ist vorbei. Er wird nicht zu seiner Seite führen.</translation>
    </message>
    <message>
        <source>This link is paused, and stays paused here.</source>
        <translation>Dieser Link ist pausiert und bleibt es auch hier.</translation>
    </message>
    <message>
        <source>The row has no short link or alias, so it names no link to update.</source>
        <translation>Die Zeile hat weder Kurzlink noch Alias und nennt daher keinen Link zum Aktualisieren.</translation>
    </message>
    <message>
        <source>Must be the number that the export has there.</source>
        <translation>Muss die Zahl sein, die im Export dort steht.</translation>
    </message>
    <message>
        <source>A link keeps its code, which is “%1”.</source>
        <translation>Ein Link behält seinen Code, hier „%1“.</translation>
    </message>
    <message>
        <source>%1: “%2” is replaced by “%3”, which is set for all rows.</source>
        <translation>%1: „%2“ wird durch „%3“ ersetzt, das für alle Zeilen gilt.</translation>
    </message>
    <message>
        <source>The campaign “%1” is now called “%2”, and the link goes there.</source>
        <translation>Die Kampagne „%1“ heißt jetzt „%2“. Dorthin kommt der Link.</translation>
    </message>
    <message>
        <source>The address has UTM values of its own, so these cells are not used: %1.</source>
        <translation>Die Adresse hat eigene UTM-Werte, daher bleiben diese Zellen ungenutzt: %1.</translation>
    </message>
    <message>
        <source>The address has UTM values of its own, so the channel adds none. It lacks %1.</source>
        <translation>Die Adresse hat eigene UTM-Werte, daher ergänzt der Kanal keine. Nicht gesetzt: %1.</translation>
    </message>
    <message>
        <source>This is no workbook, so it has no sheet named “%1”.</source>
        <translation>Das ist keine Arbeitsmappe und hat daher kein Blatt „%1“.</translation>
    </message>
    <message>
        <source>No sheet is named “%1”. There are: %2.</source>
        <translation>Kein Blatt heißt „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>Already there, but with other UTM values than the row asks for: %1</source>
        <translation>Schon vorhanden, aber mit anderen UTM-Werten als in der Zeile: %1</translation>
    </message>
    <message>
        <source>Already there, but it leads to %1</source>
        <translation>Schon vorhanden, führt aber zu %1</translation>
    </message>
    <message>
        <source>Already there, but it ends at another time</source>
        <translation>Schon vorhanden, endet aber zu einer anderen Zeit</translation>
    </message>
    <message>
        <source>/%1 has been deleted. Restore it first.</source>
        <translation>/%1 wurde gelöscht. Stellen Sie den Link zuerst wieder her.</translation>
    </message>
    <message>
        <source>State cannot be changed in a sheet. To pause a link, write yes under Paused.</source>
        <translation>„State“ lässt sich in einer Tabelle nicht ändern. Um einen Link zu pausieren, schreiben Sie „ja“ unter „Paused“.</translation>
    </message>
    <message>
        <source>This link has been edited since the sheet was exported, and is left as it is. Export it again, or empty its Version to overwrite that edit.</source>
        <translation>Dieser Link wurde seit dem Export bearbeitet und bleibt, wie er ist. Exportieren Sie ihn erneut, oder leeren Sie seine „Version“, um die Änderung zu überschreiben.</translation>
    </message>
    <message>
        <source>UTM values: %1</source>
        <translation>UTM-Werte: %1</translation>
    </message>
    <message>
        <source>The link gets some UTM values, but no %1.</source>
        <translation>Der Link bekommt einige UTM-Werte. Nicht gesetzt: %1.</translation>
    </message>
    <message>
        <source>The channel “%2” has no preset for %1, so the link goes without.</source>
        <translation>Der Kanal „%2“ hat keine Vorgabe für %1. Das fehlt dem Link daher.</translation>
    </message>
    <message>
        <source>%1 would end before the campaign starts, and never work.</source>
        <translation>Für %1 läge das Ende vor dem Beginn der Kampagne, sodass kein Besuch ankäme.</translation>
    </message>
    <message>
        <source>These seem to have the new text already, and stay as they are: %1.</source>
        <translation>Diese haben den neuen Text wohl schon und bleiben, wie sie sind: %1.</translation>
    </message>
    <message>
        <source>The campaign “%1” is gone. It would be made anew, with no dates.</source>
        <translation>Die Kampagne „%1“ gibt es nicht mehr. Sie würde neu angelegt, ohne Beginn und Ende.</translation>
    </message>
    <message>
        <source>The link would not work until its start.</source>
        <translation>Der Link würde erst ab seinem Beginn funktionieren.</translation>
    </message>
    <message>
        <source>The link would start at once.</source>
        <translation>Der Link würde sofort beginnen.</translation>
    </message>
    <message>
        <source>The row&apos;s short link is at %1, but it is this service&apos;s /%2 that is updated.</source>
        <translation>Der Kurzlink der Zeile liegt bei %1, aktualisiert wird aber /%2 bei diesem Dienst.</translation>
    </message>
    <message>
        <source>Unlike other rows, this one has no channel or UTM values, so its link gets none.</source>
        <translation>Anders als andere Zeilen hat diese weder Kanal noch UTM-Werte. Ihr Link bekommt daher keine.</translation>
    </message>
    <message>
        <source>Campaign: “%1” was the name of this link&apos;s campaign, and is now another&apos;s. Write “%2” to keep the link there, or move it under Links.</source>
        <translation>Kampagne: „%1“ hieß früher die Kampagne dieses Links, jetzt heißt so eine andere. Schreiben Sie „%2“, damit er dort bleibt, oder verschieben Sie ihn unter „Links“.</translation>
    </message>
    <message>
        <source>A remark seems to follow the address, and counts as part of it.</source>
        <translation>Hinter der Adresse scheint eine Bemerkung zu stehen. Sie zählt als Teil der Adresse.</translation>
    </message>
    <message>
        <source>This may be one reader&apos;s own link</source>
        <translation>Das könnte der persönliche Link eines Empfängers sein</translation>
    </message>
    <message>
        <source>It has a mail address or a token in it, so it was not opened. Shorten it only if it is the same for all.</source>
        <translation>Er enthält eine E-Mail-Adresse oder ein Token und wurde deshalb nicht geöffnet. Kürzen Sie ihn nur, wenn er für alle gleich ist.</translation>
    </message>
    <message>
        <source>%1 would no longer wait for the campaign&apos;s start.</source>
        <translation>Kein Warten mehr auf den Beginn der Kampagne: %1.</translation>
    </message>
    <message>
        <source>A later edit has changed the same again, and would be overwritten.</source>
        <translation>Eine spätere Bearbeitung hat dasselbe noch einmal geändert und würde überschrieben.</translation>
    </message>
    <message>
        <source>%1 points to another row. Write the value out.</source>
        <translation>%1 verweist auf eine andere Zeile. Schreiben Sie den Wert aus.</translation>
    </message>
    <message>
        <source>%1: Nothing fills in %2 behind a short link.</source>
        <translation>%1: Hinter einem Kurzlink wird %2 nicht ausgefüllt.</translation>
    </message>
    <message>
        <source>Line %1 has other headings than the first ones. Import that table on its own.</source>
        <translation>Zeile %1 hat andere Überschriften als die ersten. Importieren Sie diese Tabelle für sich.</translation>
    </message>
    <message>
        <source>What stands above the headings is not read: %1.</source>
        <translation>Was über den Überschriften steht, wird nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>These statuses are not understood, so they hold no row back: %1.</source>
        <translation>Diese Statusangaben sind unbekannt und halten deshalb keine Zeile zurück: %1.</translation>
    </message>
    <message>
        <source>Unlike in other rows, the destination is not the page in column %1.</source>
        <translation>Anders als in anderen Zeilen ist das Ziel nicht die Seite aus Spalte %1.</translation>
    </message>
    <message>
        <source>Unlike other rows, this one has no campaign.</source>
        <translation>Anders als andere Zeilen hat diese keine Kampagne.</translation>
    </message>
    <message>
        <source>Its destination keeps %1.</source>
        <translation>Sein Ziel behält %1.</translation>
    </message>
    <message>
        <source>The row has text that is struck through, but it is read all the same.</source>
        <translation>Die Zeile enthält durchgestrichenen Text, wird aber trotzdem gelesen.</translation>
    </message>
    <message>
        <source>%1: “%2” looks like a placeholder.</source>
        <translation>%1: „%2“ sieht nach einem Platzhalter aus.</translation>
    </message>
    <message>
        <source>%1: The cell shows “%2”, but holds %3, which is read.</source>
        <translation>%1: Die Zelle zeigt „%2“, enthält aber %3. Das wird gelesen.</translation>
    </message>
    <message>
        <source>The link loses its UTM values.</source>
        <translation>Der Link verliert seine UTM-Werte.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domain</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Also answers to</source>
        <translation>Antwortet auch auf</translation>
    </message>
    <message>
        <source>Click limit</source>
        <translation>Klicklimit</translation>
    </message>
    <message>
        <source>A link can answer to at most %1 further aliases.</source>
        <translation>Ein Link kann auf höchstens %1 weitere Aliasse antworten.</translation>
    </message>
    <message>
        <source>Check “%2”. %1</source>
        <translation>Prüfen Sie „%2“. %1</translation>
    </message>
    <message>
        <source>This service has no domain %1. It has %2.</source>
        <translation>Dieser Dienst hat keine Domain %1. Er hat %2.</translation>
    </message>
    <message>
        <source>Browsers remember a 301 or 308, so it cannot go with rules, a split or a click limit.</source>
        <translation>Browser merken sich 301 und 308. Das passt nicht zu Regeln, einer Aufteilung oder einem Klicklimit.</translation>
    </message>
    <message>
        <source>A domain is a name such as go.shop.example, with no https:// and no path. “%1” is not.</source>
        <translation>Eine Domain ist ein Name wie go.shop.example, ohne https:// und ohne Pfad. „%1“ ist keine.</translation>
    </message>
    <message>
        <source>“%1” is not the code of a language, such as de or pt-BR.</source>
        <translation>„%1“ ist kein Sprachcode wie de oder pt-BR.</translation>
    </message>
    <message>
        <source>“%1” is not the code of a country, such as DE or GB.</source>
        <translation>„%1“ ist kein Ländercode wie DE oder GB.</translation>
    </message>
    <message>
        <source>A rule can list at most %1 languages or countries.</source>
        <translation>Eine Regel kann höchstens %1 Sprachen oder Länder nennen.</translation>
    </message>
    <message>
        <source>Another destination of this link is called “%1”.</source>
        <translation>Ein anderes Ziel dieses Links heißt schon „%1“.</translation>
    </message>
    <message>
        <source>A link can have at most %1 rules.</source>
        <translation>Ein Link kann höchstens %1 Regeln haben.</translation>
    </message>
    <message>
        <source>A link can have at most %1 variants.</source>
        <translation>Ein Link kann höchstens %1 Varianten haben.</translation>
    </message>
    <message>
        <source>Its share must be from 1 to 100 percent.</source>
        <translation>Ihr Anteil muss zwischen 1 und 100 Prozent liegen.</translation>
    </message>
    <message>
        <source>The shares add up to %1 percent, which is more than all visitors.</source>
        <translation>Die Anteile ergeben %1 Prozent, also mehr als alle Besucher.</translation>
    </message>
    <message>
        <source>Check rule %2. %1</source>
        <translation>Prüfen Sie Regel %2. %1</translation>
    </message>
    <message>
        <source>Check variant %2. %1</source>
        <translation>Prüfen Sie Variante %2. %1</translation>
    </message>
    <message>
        <source>A rule needs a device, a language, a country or a time.</source>
        <translation>Eine Regel braucht ein Gerät, eine Sprache, ein Land oder eine Zeit.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>iPhone or iPad</source>
        <translation>iPhone oder iPad</translation>
    </message>
    <message>
        <source>Another system</source>
        <translation>Anderes System</translation>
    </message>
    <message>
        <source>an iPhone or iPad</source>
        <translation>iPhone oder iPad</translation>
    </message>
    <message>
        <source>a Mac</source>
        <translation>Mac</translation>
    </message>
    <message>
        <source>another system</source>
        <translation>anderem System</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>a device</comment>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>reading %1</source>
        <comment>a language</comment>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a country</comment>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <comment>a time</comment>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <comment>a time</comment>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2 %</translation>
    </message>
    <message>
        <source>%1: %2%, “%3”</source>
        <translation>%1: %2 %, „%3“</translation>
    </message>
    <message>
        <source>No longer in use: “%1”</source>
        <translation>Nicht mehr verwendet: „%1“</translation>
    </message>
    <message>
        <source>%1 destinations</source>
        <translation>%1 Ziele</translation>
    </message>
    <message>
        <source>Used up</source>
        <translation>Aufgebraucht</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>%1%, “%2”</source>
        <translation>%1 %, „%2“</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>The campaign has no links any more.</source>
        <translation>Die Kampagne hat keine Links mehr.</translation>
    </message>
    <message>
        <source>Fetching the campaign&apos;s links…</source>
        <translation>Links der Kampagne werden geladen…</translation>
    </message>
    <message>
        <source>Type six hex digits, such as #c8102e</source>
        <translation>Sechs Hex-Ziffern eingeben, etwa #c8102e</translation>
    </message>
    <message>
        <source>Finish the colour</source>
        <translation>Farbe vervollständigen</translation>
    </message>
    <message>
        <source>This is pale, and may not scan in dim light.</source>
        <translation>Das ist blass und bei wenig Licht schwer zu scannen.</translation>
    </message>
    <message>
        <source>This colour is too pale to scan on white.</source>
        <translation>Diese Farbe ist auf Weiß zu blass zum Scannen.</translation>
    </message>
    <message>
        <source>Choose a darker colour</source>
        <translation>Dunklere Farbe wählen</translation>
    </message>
    <message>
        <source>The logo cannot be read. Choose it again.</source>
        <translation>Das Logo ist nicht lesbar. Wählen Sie es erneut.</translation>
    </message>
    <message>
        <source>Choose another logo</source>
        <translation>Anderes Logo wählen</translation>
    </message>
    <message>
        <source>The logo hides a square that scanners align by.</source>
        <translation>Das Logo verdeckt eine Ausrichtungsmarke.</translation>
    </message>
    <message>
        <source>The logo hides too much of the code to scan.</source>
        <translation>Das Logo verdeckt zu viel zum Scannen.</translation>
    </message>
    <message>
        <source>Make the logo smaller</source>
        <translation>Logo verkleinern</translation>
    </message>
    <message>
        <source>Shrink it to %1%</source>
        <translation>Auf %1 % verkleinern</translation>
    </message>
    <message>
        <source>At this width, so long a caption is hard to read.</source>
        <translation>Bei dieser Breite ist so viel Text schwer lesbar.</translation>
    </message>
    <message>
        <source>It scans from about %1 cm away.</source>
        <translation>Aus etwa %1 cm Abstand zu scannen.</translation>
    </message>
    <message>
        <source>Widen it to %1 mm</source>
        <translation>Auf %1 mm verbreitern</translation>
    </message>
    <message>
        <source>Dots of %1 mm need a sharp print.</source>
        <translation>Punkte von %1 mm brauchen scharfen Druck.</translation>
    </message>
    <message>
        <source>Dots of %1 mm are too small to scan.</source>
        <translation>Punkte von %1 mm sind zu klein zum Scannen.</translation>
    </message>
    <message>
        <source>Make the code wider</source>
        <translation>Code verbreitern</translation>
    </message>
    <message>
        <source>/%1 is too long for a QR code with a logo.</source>
        <translation>/%1 ist zu lang für einen QR-Code mit Logo.</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Logo entfernen</translation>
    </message>
    <message>
        <source>/%1 is too long for a QR code.</source>
        <translation>/%1 ist zu lang für einen QR-Code.</translation>
    </message>
    <message>
        <source>Use a shorter link</source>
        <translation>Kürzeren Link verwenden</translation>
    </message>
    <message>
        <source>The link would stop at once, as it has had that many clicks.</source>
        <translation>Der Link würde sofort enden, da er schon so viele Klicks hatte.</translation>
    </message>
    <message>
        <source>The cell must be as an export has it: a list in JSON.</source>
        <translation>Die Zelle muss wie in einem Export aussehen: eine Liste in JSON.</translation>
    </message>
    <message>
        <source>It has reached its click limit, so it will not lead to its page.</source>
        <translation>Er hat sein Klicklimit erreicht und führt daher nicht zu seiner Seite.</translation>
    </message>
    <message>
        <source>A cell has more than the 32,767 characters that a workbook can hold. Save a CSV file instead.</source>
        <translation>Eine Zelle hat mehr als die 32.767 Zeichen, die in eine Arbeitsmappe passen. Speichern Sie stattdessen eine CSV-Datei.</translation>
    </message>
    <message>
        <source>%1 has no rules for where visitors go.</source>
        <translation>%1 hat keine Regeln dafür, wo Besucher landen.</translation>
    </message>
    <message>
        <source>%1 cannot split a link&apos;s visitors.</source>
        <translation>%1 kann die Besucher eines Links nicht aufteilen.</translation>
    </message>
    <message>
        <source>%1 has no further aliases.</source>
        <translation>%1 hat keine weiteren Aliasse.</translation>
    </message>
    <message>
        <source>%1 has no click limits.</source>
        <translation>%1 hat keine Klicklimits.</translation>
    </message>
    <message>
        <source>Already there, but with other rules, variants, aliases or another click limit</source>
        <translation>Schon vorhanden, aber mit anderen Regeln, Varianten, Aliassen oder anderem Klicklimit</translation>
    </message>
    <message>
        <source>“%1” is this link&apos;s own code.</source>
        <translation>„%1“ ist der eigene Code dieses Links.</translation>
    </message>
    <message>
        <source>The link is too long for this QR code.</source>
        <translation>Der Link ist zu lang für diesen QR-Code.</translation>
    </message>
    <message>
        <source>This picture would not be seen on white. Choose a darker one.</source>
        <translation>Dieses Bild wäre auf Weiß nicht zu sehen. Wählen Sie ein dunkleres.</translation>
    </message>
    <message>
        <source>A link at this service stays on its domain.</source>
        <translation>Bei diesem Dienst bleibt ein Link auf seiner Domain.</translation>
    </message>
    <message>
        <source>This version of the service</source>
        <translation>Diese Version des Dienstes</translation>
    </message>
    <message>
        <source>A campaign can be checked in at most %1 languages.</source>
        <translation>Eine Kampagne kann in höchstens %1 Sprachen geprüft werden.</translation>
    </message>
    <message>
        <source>/%1 has not been checked as it is now.</source>
        <translation>/%1 wurde in seiner jetzigen Form nicht geprüft.</translation>
    </message>
    <message>
        <source>/%1 has a failure that no one has accepted.</source>
        <translation>/%1 hat einen Fehler, den niemand akzeptiert hat.</translation>
    </message>
    <message>
        <source>This link or its campaign has changed since the check. Check it again.</source>
        <translation>Dieser Link oder seine Kampagne wurde seit der Prüfung geändert. Prüfen Sie ihn erneut.</translation>
    </message>
    <message>
        <source>At most %1 findings of one link can be accepted.</source>
        <translation>Je Link können höchstens %1 Befunde akzeptiert werden.</translation>
    </message>
    <message>
        <source>A campaign with no links cannot be signed off.</source>
        <translation>Eine Kampagne ohne Links kann nicht freigegeben werden.</translation>
    </message>
    <message>
        <source>A finding is accepted by a call of its own.</source>
        <translation>Ein Befund wird mit einem eigenen Aufruf akzeptiert.</translation>
    </message>
    <message>
        <source>Finding %1</source>
        <translation>Befund %1</translation>
    </message>
    <message>
        <source>Signed off</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>Seither geändert</translation>
    </message>
    <message>
        <source>No one has signed it off yet.</source>
        <translation>Noch hat sie niemand freigegeben.</translation>
    </message>
    <message>
        <source>Signed off on %1.</source>
        <translation>Freigegeben am %1.</translation>
    </message>
    <message>
        <source>Signed off by %1 on %2.</source>
        <translation>Freigegeben von %1 am %2.</translation>
    </message>
    <message>
        <source>%1 It has changed since.</source>
        <translation>%1 Seither wurde sie geändert.</translation>
    </message>
    <message>
        <source>Page is gone</source>
        <translation>Seite fehlt</translation>
    </message>
    <message>
        <source>Until then, readers see “not found”. Send the draft after that, or move the link&apos;s start.</source>
        <translation>Bis dahin sehen Leser „nicht gefunden“. Senden Sie den Entwurf danach oder verlegen Sie den Start des Links.</translation>
    </message>
    <message>
        <source>It goes on working on its old domain too</source>
        <translation>Auf der alten Domain funktioniert er weiterhin</translation>
    </message>
    <message>
        <source>The rules take every visitor, so nobody gets the link&apos;s own destination.</source>
        <translation>Die Regeln erfassen alle Besucher, also erreicht niemand das eigene Ziel des Links.</translation>
    </message>
    <message>
        <source>The first rule that fits a visitor wins</source>
        <translation>Die erste Regel, die auf einen Besucher passt, gilt</translation>
    </message>
    <message>
        <source>The link&apos;s own destination gets the other %1%</source>
        <translation>Das eigene Ziel des Links erhält die übrigen %1 %</translation>
    </message>
    <message>
        <source>An alias leads to one link. Add these to that link once it is made.</source>
        <translation>Ein Alias führt zu einem einzigen Link. Fügen Sie diese dort hinzu, sobald er angelegt ist.</translation>
    </message>
    <message>
        <source>Other spellings, such as a misprint, separated by commas</source>
        <translation>Andere Schreibweisen, etwa ein Druckfehler, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>/%1 will stop working, and no other link can have it.</source>
        <translation>/%1 funktioniert dann nicht mehr, und kein anderer Link kann es bekommen.</translation>
    </message>
    <message>
        <source>The link ends after so many clicks by people</source>
        <translation>Der Link endet nach so vielen Klicks von Personen</translation>
    </message>
    <message>
        <source>Bots and tests use none up</source>
        <translation>Bots und Tests verbrauchen nichts</translation>
    </message>
    <message>
        <source>%1 counts bots towards it too</source>
        <translation>%1 zählt dabei auch Bots mit</translation>
    </message>
    <message>
        <source>It has had that many clicks, so it lets nobody through.</source>
        <translation>Er hatte schon so viele Klicks und lässt daher niemanden durch.</translation>
    </message>
    <message>
        <source>Finish rule %1 to continue</source>
        <translation>Vervollständigen Sie Regel %1</translation>
    </message>
    <message>
        <source>This rule can never apply. %1</source>
        <translation>Diese Regel kann nie greifen. %1</translation>
    </message>
    <message>
        <source>Times are those of %1</source>
        <translation>Die Zeiten gelten für %1</translation>
    </message>
    <message>
        <source>Its time is over.</source>
        <translation>Ihre Zeit ist vorbei.</translation>
    </message>
    <message>
        <source>The link does not work at that time.</source>
        <translation>Zu dieser Zeit funktioniert der Link nicht.</translation>
    </message>
    <message>
        <source>The rules above it take all its visitors.</source>
        <translation>Die Regeln darüber erfassen alle ihre Besucher.</translation>
    </message>
    <message>
        <source>This service has no database of countries.</source>
        <translation>Dieser Dienst hat keine Länderdatenbank.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>Andere Sprache</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Another country</source>
        <translation>Anderes Land</translation>
    </message>
    <message>
        <source>The destination has %1 twice</source>
        <translation>Das Ziel enthält %1 zweimal</translation>
    </message>
    <message>
        <source>Analytics tools differ in which they take. Edit the link, and remove one.</source>
        <translation>Analysewerkzeuge nehmen mal das eine, mal das andere. Bearbeiten Sie den Link und entfernen Sie eines.</translation>
    </message>
    <message>
        <source>It has a password or rules that only its service shows</source>
        <translation>Er hat ein Passwort oder Regeln, die nur sein Dienst zeigt</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Its channel is %1, but its utm_medium is “%2”</source>
        <translation>Sein Kanal ist %1, aber sein utm_medium ist „%2“</translation>
    </message>
    <message>
        <source>The site will credit %1. Edit the link, and choose its channel again.</source>
        <translation>Die Website rechnet die Besuche %1 zu. Bearbeiten Sie den Link und wählen Sie seinen Kanal erneut.</translation>
    </message>
    <message>
        <source>The link ends before it starts</source>
        <translation>Der Link endet, bevor er beginnt</translation>
    </message>
    <message>
        <source>The link has reached its click limit</source>
        <translation>Der Link hat sein Klicklimit erreicht</translation>
    </message>
    <message>
        <source>Raise its limit under Links.</source>
        <translation>Erhöhen Sie sein Limit unter Links.</translation>
    </message>
    <message>
        <source>The site shows this page for any address, so the real one may be gone</source>
        <translation>Die Website zeigt diese Seite für jede Adresse; die richtige fehlt vielleicht</translation>
    </message>
    <message>
        <source>The site sends visitors to its home page instead</source>
        <translation>Die Website leitet Besucher stattdessen auf ihre Startseite</translation>
    </message>
    <message>
        <source>The page has probably gone or moved. Link to one that has what you promise.</source>
        <translation>Die Seite wurde wohl entfernt oder verschoben. Verlinken Sie eine, die hält, was Sie versprechen.</translation>
    </message>
    <message>
        <source>The site sends visitors to a more general page, %1</source>
        <translation>Die Website leitet Besucher auf eine allgemeinere Seite, %1</translation>
    </message>
    <message>
        <source>A login page stands in the way: %1</source>
        <translation>Eine Anmeldeseite steht im Weg: %1</translation>
    </message>
    <message>
        <source>Readers with no account cannot get past it. Log in, and see for yourself.</source>
        <translation>Leser ohne Konto kommen nicht daran vorbei. Melden Sie sich an und sehen Sie selbst nach.</translation>
    </message>
    <message>
        <source>A page that asks for consent, a login or the like stands in the way: %1</source>
        <translation>Eine Seite für Einwilligung, Anmeldung oder Ähnliches steht im Weg: %1</translation>
    </message>
    <message>
        <source>The page is empty</source>
        <translation>Die Seite ist leer</translation>
    </message>
    <message>
        <source>The page is empty, unless its scripts fill it</source>
        <translation>Die Seite ist leer, sofern ihre Skripte sie nicht füllen</translation>
    </message>
    <message>
        <source>The page only sends visitors on by a script</source>
        <translation>Die Seite leitet Besucher nur per Skript weiter</translation>
    </message>
    <message>
        <source>The page could not be told from the site&apos;s error page</source>
        <translation>Die Seite ließ sich nicht von der Fehlerseite der Website unterscheiden</translation>
    </message>
    <message>
        <source>The site did not answer a second request. Check again.</source>
        <translation>Die Website hat eine zweite Anfrage nicht beantwortet. Prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>Link to a page that has it, or change the text under Campaigns.</source>
        <translation>Verlinken Sie eine Seite, die ihn enthält, oder ändern Sie den Text unter Kampagnen.</translation>
    </message>
    <message>
        <source>The campaign&apos;s text could not be looked for in this page</source>
        <translation>Der Text der Kampagne ließ sich in dieser Seite nicht suchen</translation>
    </message>
    <message>
        <source>No #%1 was found on the page</source>
        <translation>Auf der Seite gibt es kein #%1</translation>
    </message>
    <message>
        <source>Readers will land at its top. Correct what follows the #, or remove it.</source>
        <translation>Leser landen ganz oben. Korrigieren oder entfernen Sie, was auf das # folgt.</translation>
    </message>
    <message>
        <source>The page takes %1 s to arrive</source>
        <translation>Die Seite braucht %1 s zum Laden</translation>
    </message>
    <message>
        <source>Many readers give up sooner. Tell the site&apos;s owner.</source>
        <translation>Viele Leser geben früher auf. Sagen Sie dem Betreiber der Website Bescheid.</translation>
    </message>
    <message>
        <source>410 · used up</source>
        <translation>410 · aufgebraucht</translation>
    </message>
    <message>
        <source>Page title</source>
        <translation>Seitentitel</translation>
    </message>
    <message>
        <source>Accepted by</source>
        <translation>Akzeptiert von</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a device and a language</comment>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Only for %1: %2</source>
        <translation>Nur für %1: %2</translation>
    </message>
    <message>
        <source>Destinations</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>/%1 leads to a page that is gone</source>
        <translation>/%1 führt zu einer Seite, die es nicht mehr gibt</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>%1 links lead to a page that is gone</source>
        <translation>%1 Links führen zu einer Seite, die es nicht mehr gibt</translation>
    </message>
    <message>
        <source>all under %1</source>
        <translation>alle unter %1</translation>
    </message>
    <message>
        <source>last checked %1 at %2</source>
        <translation>zuletzt %1 um %2 geprüft</translation>
    </message>
    <message>
        <source>1 click in the last 24 hours</source>
        <translation>1 Klick in den letzten 24 Stunden</translation>
    </message>
    <message>
        <source>%1 clicks in the last 24 hours</source>
        <translation>%1 Klicks in den letzten 24 Stunden</translation>
    </message>
    <message>
        <source>It has no fallback page for afterwards</source>
        <translation>Für danach gibt es keine Ersatzseite</translation>
    </message>
    <message>
        <source>Afterwards it leads to %1</source>
        <translation>Danach führt er zu %1</translation>
    </message>
    <message>
        <source>Unsafe</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>The threat check has paused /%1</source>
        <translation>Die Bedrohungsprüfung hat /%1 pausiert</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>Nicht gesendet</translation>
    </message>
    <message>
        <source>1 new link has not reached the service</source>
        <translation>1 neuer Link hat den Dienst nicht erreicht</translation>
    </message>
    <message>
        <source>%1 new links have not reached the service</source>
        <translation>%1 neue Links haben den Dienst nicht erreicht</translation>
    </message>
    <message>
        <source>Linkdesk keeps trying while it is open</source>
        <translation>Linkdesk versucht es weiter, solange es geöffnet ist</translation>
    </message>
    <message>
        <source>Show the waiting links</source>
        <translation>Wartende Links zeigen</translation>
    </message>
    <message>
        <source>One was refused, and waits to be corrected. %1</source>
        <translation>Einer wurde abgelehnt und wartet auf eine Korrektur. %1</translation>
    </message>
    <message>
        <source>Mistyped</source>
        <translation>Vertippt</translation>
    </message>
    <message>
        <source>In the last 7 days. It is close to /%1</source>
        <translation>In den letzten 7 Tagen. Das ähnelt /%1</translation>
    </message>
    <message>
        <source>Send them to /%1</source>
        <translation>Zu /%1 leiten</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Zu spät</translation>
    </message>
    <message>
        <source>In the last 7 days. It has no fallback page to send them to</source>
        <translation>In den letzten 7 Tagen. Es gibt keine Ersatzseite für sie</translation>
    </message>
    <message>
        <source>Add a fallback page</source>
        <translation>Ersatzseite angeben</translation>
    </message>
    <message>
        <source>/%1 has %2 of its %3 clicks left</source>
        <translation>/%1 hat noch %2 von %3 Klicks</translation>
    </message>
    <message>
        <source>Raise the limit</source>
        <translation>Limit erhöhen</translation>
    </message>
    <message>
        <source>%1 ends %2</source>
        <translation>%1 endet %2</translation>
    </message>
    <message>
        <source>At least %1 links end within 3 days</source>
        <translation>Mindestens %1 Links enden binnen 3 Tagen</translation>
    </message>
    <message>
        <source>%1 links end within 3 days</source>
        <translation>%1 Links enden binnen 3 Tagen</translation>
    </message>
    <message>
        <source>The first ends %1</source>
        <translation>Der erste endet %1</translation>
    </message>
    <message>
        <source>Edit them…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>%1 added %2</source>
        <translation>%1 hat %2 angelegt</translation>
    </message>
    <message>
        <source>%1 changed %2</source>
        <translation>%1 hat %2 geändert</translation>
    </message>
    <message>
        <source>%1 added %2 to %3</source>
        <translation>%1 hat %2 in %3 angelegt</translation>
    </message>
    <message>
        <source>%1 changed %2 in %3</source>
        <translation>%1 hat %2 in %3 geändert</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Starts %1</source>
        <translation>Beginn %1</translation>
    </message>
    <message>
        <source>Runs with no end</source>
        <translation>Läuft ohne Ende</translation>
    </message>
    <message>
        <source>Ends %1</source>
        <translation>Ende %1</translation>
    </message>
    <message>
        <source>Day %1 of %2</source>
        <translation>Tag %1 von %2</translation>
    </message>
    <message>
        <source>today</source>
        <translation>heute</translation>
    </message>
    <message>
        <source>tomorrow</source>
        <translation>morgen</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>gestern</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>a day</comment>
        <translation>am %1</translation>
    </message>
    <message>
        <source>click · %1</source>
        <translation>Klick · %1</translation>
    </message>
    <message>
        <source>clicks · %1</source>
        <translation>Klicks · %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>The campaign was changed just now. Check it again.</source>
        <translation>Die Kampagne wurde soeben geändert. Prüfen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>Ergebnis %1</translation>
    </message>
    <message>
        <source>%1 is larger than %2 KiB.</source>
        <translation>%1 ist größer als %2 KiB.</translation>
    </message>
    <message>
        <source>All links: %1. %2</source>
        <translation>Alle Links: %1. %2</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Accepted by %1: %2</source>
        <translation>Akzeptiert von %1: %2</translation>
    </message>
    <message>
        <source>This link has rules that only %1 shows, so its rules and split can be changed only there.</source>
        <translation>Dieser Link hat Regeln, die nur %1 zeigt. Seine Regeln und seine Aufteilung lassen sich daher nur dort ändern.</translation>
    </message>
    <message>
        <source>This link has rules at %1 that had not been loaded. Open it again to change them.</source>
        <translation>Dieser Link hat bei %1 Regeln, die noch nicht geladen waren. Öffnen Sie ihn erneut, um sie zu ändern.</translation>
    </message>
    <message>
        <source>At %1, the link&apos;s rules or split are not those that you gave it. Open the link to check them.</source>
        <translation>Bei %1 hat der Link andere Regeln oder eine andere Aufteilung, als Sie angegeben haben. Öffnen Sie den Link, um sie zu prüfen.</translation>
    </message>
    <message>
        <source>Dub has no rules for languages.</source>
        <translation>Dub hat keine Regeln für Sprachen.</translation>
    </message>
    <message>
        <source>Dub has no rules for times.</source>
        <translation>Dub hat keine Regeln für Zeiträume.</translation>
    </message>
    <message>
        <source>Dub has rules for no other devices than iOS and Android.</source>
        <translation>Dub hat Regeln für keine anderen Geräte als iOS und Android.</translation>
    </message>
    <message>
        <source>At Dub, a rule is for devices or for countries, and not for both.</source>
        <translation>Bei Dub gilt eine Regel für Geräte oder für Länder, nicht für beides.</translation>
    </message>
    <message>
        <source>Dub tries devices before countries. Move this rule above those for countries.</source>
        <translation>Dub prüft Geräte vor Ländern. Verschieben Sie diese Regel über die für Länder.</translation>
    </message>
    <message>
        <source>An earlier rule is for “%1” too, and Dub has only one destination for each.</source>
        <translation>Eine frühere Regel gilt ebenfalls für „%1“, und Dub hat dafür jeweils nur ein Ziel.</translation>
    </message>
    <message>
        <source>Dub splits visitors among at most four destinations, the link&apos;s own included.</source>
        <translation>Dub teilt Besucher auf höchstens vier Ziele auf, das eigene des Links eingeschlossen.</translation>
    </message>
    <message>
        <source>At Dub, each destination of a split gets 10 to 90 percent, the link&apos;s own included.</source>
        <translation>Bei Dub erhält jedes Ziel einer Aufteilung 10 bis 90 Prozent, auch das eigene des Links.</translation>
    </message>
    <message>
        <source>Shlink has rules for iOS, Android, Windows and macOS, but none for all other devices.</source>
        <translation>Shlink hat Regeln für iOS, Android, Windows und macOS, aber keine für alle übrigen Geräte.</translation>
    </message>
    <message>
        <source>Shlink needs a rule for each combination of a device, a language and a country. These make %1, and Linkdesk sends at most %2.</source>
        <translation>Shlink braucht für jede Kombination aus Gerät, Sprache und Land eine Regel. Das ergibt hier %1, und Linkdesk sendet höchstens %2.</translation>
    </message>
    <message>
        <source>Rules for times need Shlink %1 or later, and yours is %2.</source>
        <translation>Regeln für Zeiträume brauchen Shlink %1 oder neuer, und Ihres ist %2.</translation>
    </message>
    <message>
        <source>Rules for Windows and macOS need Shlink %1 or later, and yours is %2.</source>
        <translation>Regeln für Windows und macOS brauchen Shlink %1 oder neuer, und Ihres ist %2.</translation>
    </message>
    <message>
        <source>Rules need Shlink %1 or later, and yours is %2.</source>
        <translation>Regeln brauchen Shlink %1 oder neuer, und Ihres ist %2.</translation>
    </message>
    <message>
        <source>A new rule</source>
        <translation>Eine neue Regel</translation>
    </message>
    <message>
        <source>Its clicks are counted under its name</source>
        <translation>Ihre Klicks werden unter ihrem Namen gezählt</translation>
    </message>
    <message>
        <source>Name the variant to continue</source>
        <translation>Geben Sie der Variante einen Namen</translation>
    </message>
    <message>
        <source>The site may lead different visitors to different addresses, or to a stand-in for a page that is gone. See where it leads, and edit the link or tell the site&apos;s owner.</source>
        <translation>Die Website leitet vielleicht verschiedene Besucher an verschiedene Adressen oder auf den Ersatz für eine fehlende Seite. Sehen Sie nach, wohin sie führt, und bearbeiten Sie den Link oder sagen Sie dem Betreiber Bescheid.</translation>
    </message>
    <message>
        <source>The page says “%1”</source>
        <translation>Auf der Seite steht „%1“</translation>
    </message>
    <message>
        <source>The site shows only a notice, without its usual menus: “%1”</source>
        <translation>Die Website zeigt nur einen Hinweis, ohne ihre üblichen Menüs: „%1“</translation>
    </message>
    <message>
        <source>The page&apos;s first megabyte shows nothing, and no more is read</source>
        <translation>Das erste Megabyte der Seite zeigt nichts, und mehr wird nicht gelesen</translation>
    </message>
    <message>
        <source>Scripts are not run here. See in a browser whether it leads to the right page.</source>
        <translation>Skripte laufen hier nicht. Sehen Sie im Browser nach, ob sie zur richtigen Seite führt.</translation>
    </message>
    <message>
        <source>The page lacks the campaign&apos;s text, “%1”</source>
        <translation>Auf der Seite fehlt der Text der Kampagne, „%1“</translation>
    </message>
    <message>
        <source>Not checked: its links have changed since its last check.</source>
        <translation>Nicht geprüft: Seine Links haben sich seit der letzten Prüfung geändert.</translation>
    </message>
    <message>
        <source>Ask the site&apos;s owner who may see this page.</source>
        <translation>Fragen Sie den Betreiber der Website, wer diese Seite sehen darf.</translation>
    </message>
    <message>
        <source>%1 (version %2)</source>
        <translation>%1 (Version %2)</translation>
    </message>
    <message>
        <source>A page that asks for consent or for an age stands in the way: %1</source>
        <translation>Eine Seite, die nach Einwilligung oder Alter fragt, steht im Weg: %1</translation>
    </message>
    <message>
        <source>The page marks its product as no longer sold</source>
        <translation>Die Seite kennzeichnet ihr Produkt als nicht mehr im Verkauf</translation>
    </message>
    <message>
        <source>%1 (with the clicks of any earlier address)</source>
        <translation>%1 (mit den Klicks früherer Adressen)</translation>
    </message>
    <message>
        <source>Give rule %1 a page to go to</source>
        <translation>Geben Sie Regel %1 eine Zielseite</translation>
    </message>
    <message>
        <source>Give variant %1 a page to go to</source>
        <translation>Geben Sie Variante %1 eine Zielseite</translation>
    </message>
    <message>
        <source>No language is called “%1”. Type its first letters to see the names, or a code such as de.</source>
        <translation>Keine Sprache heißt „%1“. Tippen Sie die ersten Buchstaben, um die Namen zu sehen, oder einen Code wie de.</translation>
    </message>
    <message>
        <source>No country is called “%1”. Type its first letters to see the names, or a code such as DE.</source>
        <translation>Kein Land heißt „%1“. Tippen Sie die ersten Buchstaben, um die Namen zu sehen, oder einen Code wie DE.</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2 %)</translation>
    </message>
    <message>
        <source>The site shows its home page at this address</source>
        <translation>Die Website zeigt unter dieser Adresse ihre Startseite</translation>
    </message>
    <message>
        <source>%1 could not be replaced. If it is open, close it in %2, and save again.</source>
        <translation>%1 konnte nicht ersetzt werden. Falls die Datei geöffnet ist, schließen Sie sie in %2 und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>The range has more than %1 quarters of an hour. Use step=hour, or a shorter range.</source>
        <translation>Der Zeitraum hat mehr als %1 Viertelstunden. Verwenden Sie step=hour oder einen kürzeren Zeitraum.</translation>
    </message>
    <message>
        <source>The range has more than %1 days, the most for step=%2. Shorten it.</source>
        <translation>Der Zeitraum hat mehr als %1 Tage, das Maximum für step=%2. Kürzen Sie ihn.</translation>
    </message>
    <message>
        <source>A campaign can have numbers for at most %1 channels.</source>
        <translation>Eine Kampagne kann Zahlen für höchstens %1 Kanäle haben.</translation>
    </message>
    <message>
        <source>Each number needs a channel.</source>
        <translation>Jede Zahl braucht einen Kanal.</translation>
    </message>
    <message>
        <source>The number for %1 cannot be below zero.</source>
        <translation>Die Zahl für %1 darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>%1 is there twice.</source>
        <translation>%1 kommt zweimal vor.</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>A note needs a text.</source>
        <translation>Eine Notiz braucht einen Text.</translation>
    </message>
    <message>
        <source>Five are the most that a chart can tell apart.</source>
        <translation>Mehr als fünf sind im Diagramm nicht zu unterscheiden.</translation>
    </message>
    <message>
        <source>Give a first and a last day, such as 2026-10-12, in that order.</source>
        <translation>Geben Sie den ersten und dann den letzten Tag an, etwa 2026-10-12.</translation>
    </message>
    <message>
        <source>It must be from 1 to %1.</source>
        <translation>Der Wert muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>Give the campaign to compare with.</source>
        <translation>Geben Sie die Kampagne für den Vergleich an.</translation>
    </message>
    <message>
        <source>The number for %1 must be a whole one, such as %2.</source>
        <translation>Für %1 muss eine ganze Zahl stehen, etwa %2.</translation>
    </message>
    <message>
        <source>The page&apos;s product is sold out</source>
        <translation>Das Produkt der Seite ist ausverkauft</translation>
    </message>
    <message>
        <source>The page&apos;s name or price has not been filled in</source>
        <translation>Auf der Seite fehlt der Name oder der Preis</translation>
    </message>
    <message>
        <source>The address names a product, but the page shows none: “%1”</source>
        <translation>Die Adresse nennt ein Produkt, aber die Seite zeigt keines: „%1“</translation>
    </message>
    <message>
        <source>The page is only a notice that is hidden from search engines: “%1”</source>
        <translation>Die Seite ist nur ein Hinweis, der vor Suchmaschinen verborgen wird: „%1“</translation>
    </message>
    <message>
        <source>The site sends visitors to another page, “%1”</source>
        <translation>Die Website leitet Besucher auf eine andere Seite, „%1“</translation>
    </message>
    <message>
        <source>Campaigns are compared from their launch, which is not in this range.</source>
        <translation>Kampagnen werden ab ihrem Start verglichen, und der liegt nicht in diesem Zeitraum.</translation>
    </message>
    <message>
        <source>“%1” has neither a start nor links.</source>
        <translation>„%1“ hat weder einen Start noch Links.</translation>
    </message>
    <message>
        <source>There is no finished hour to compare yet.</source>
        <translation>Es gibt noch keine volle Stunde zum Vergleichen.</translation>
    </message>
    <message>
        <source>The service does not tell the clicks of just that time.</source>
        <translation>Der Dienst nennt die Klicks nicht für genau diese Zeit.</translation>
    </message>
    <message>
        <source>The campaign to compare with no longer exists.</source>
        <translation>Die Kampagne für den Vergleich gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>One link cannot be compared with a campaign.</source>
        <translation>Ein einzelner Link lässt sich nicht mit einer Kampagne vergleichen.</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Letztes Jahr</translation>
    </message>
    <message>
        <source>The period before</source>
        <translation>Vorzeitraum</translation>
    </message>
    <message>
        <source>Up %1 on %2</source>
        <translation>%1 mehr als %2</translation>
    </message>
    <message>
        <source>Down %1 on %2</source>
        <translation>%1 weniger als %2</translation>
    </message>
    <message>
        <source>Level with %1</source>
        <translation>Gleichauf mit %1</translation>
    </message>
    <message>
        <source>Up %1 on last year</source>
        <translation>%1 mehr als im Vorjahr</translation>
    </message>
    <message>
        <source>Down %1 on last year</source>
        <translation>%1 weniger als im Vorjahr</translation>
    </message>
    <message>
        <source>Level with last year</source>
        <translation>Wie im Vorjahr</translation>
    </message>
    <message>
        <source>The change compares %1 with %2 of “%3” (%4), over the first %5 of each.</source>
        <translation>Die Veränderung vergleicht %1 mit %2 bei „%3“ (%4), jeweils %5 ab dem Start.</translation>
    </message>
    <message>
        <source>That campaign ended sooner.</source>
        <translation>Jene Kampagne endete früher.</translation>
    </message>
    <message>
        <source>The change compares %1 with %2 in as much of %3, without what is still running.</source>
        <translation>Die Veränderung vergleicht %1 mit %2 in ebenso viel Zeit (%3), ohne das, was noch läuft.</translation>
    </message>
    <message>
        <source>The change compares %1 with %2 in %3.</source>
        <translation>Die Veränderung vergleicht %1 mit %2 im Zeitraum %3.</translation>
    </message>
    <message>
        <source>The launch was only on %1.</source>
        <translation>Der Start war erst am %1.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Versendet</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Click-through rate</source>
        <translation>Klickrate</translation>
    </message>
    <message>
        <source>%1, of %2 sent</source>
        <translation>%1 bei %2 versendeten</translation>
    </message>
    <message>
        <source>There is no click-through rate, as the launch is not in this range.</source>
        <translation>Es gibt keine Klickrate, weil der Start nicht in diesem Zeitraum liegt.</translation>
    </message>
    <message>
        <source>Left out of the rate, with no number sent: %1.</source>
        <translation>Nicht in der Klickrate, da ohne Versandzahl: %1.</translation>
    </message>
    <message>
        <source>%1: destination changed</source>
        <translation>%1: Ziel geändert</translation>
    </message>
    <message>
        <source>The first 24 hours</source>
        <translation>Die ersten 24 Stunden</translation>
    </message>
    <message>
        <source>Running total</source>
        <translation>Laufende Summe</translation>
    </message>
    <message>
        <source>Quarter of an hour</source>
        <translation>Viertelstunde</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Clicks by people per quarter of an hour</source>
        <translation>Klicks von Personen pro Viertelstunde</translation>
    </message>
    <message>
        <source>Clicks by people per week</source>
        <translation>Klicks von Personen pro Woche</translation>
    </message>
    <message>
        <source>Clicks by people per month</source>
        <translation>Klicks von Personen pro Monat</translation>
    </message>
    <message>
        <source>Clicks per quarter of an hour</source>
        <translation>Klicks pro Viertelstunde</translation>
    </message>
    <message>
        <source>Clicks per week</source>
        <translation>Klicks pro Woche</translation>
    </message>
    <message>
        <source>Clicks per month</source>
        <translation>Klicks pro Monat</translation>
    </message>
    <message>
        <source>This service does not tell each link&apos;s clicks over time.</source>
        <translation>Dieser Dienst nennt den Verlauf der Klicks nicht je Link.</translation>
    </message>
    <message>
        <source>The service&apos;s answer made no sense.</source>
        <translation>Die Antwort des Dienstes ergab keinen Sinn.</translation>
    </message>
    <message>
        <source>Too many links were clicked for one sheet.</source>
        <translation>Für ein Blatt wurden zu viele Links geklickt.</translation>
    </message>
    <message>
        <source>under %1%</source>
        <translation>unter %1 %</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Alle übrigen</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Other links</source>
        <translation>Andere Links</translation>
    </message>
    <message>
        <source>A tie of %1 or more</source>
        <translation>Mindestens %1 gleichauf</translation>
    </message>
    <message>
        <source>A tie of %1</source>
        <translation>%1 gleichauf</translation>
    </message>
    <message>
        <source>Each has %1 of clicks</source>
        <translation>Jeweils %1 der Klicks</translation>
    </message>
    <message>
        <source>mail scanners (%1)</source>
        <translation>Mail-Scanner (%1)</translation>
    </message>
    <message>
        <source>other bots and previews (%1)</source>
        <translation>andere Bots und Vorschauen (%1)</translation>
    </message>
    <message>
        <source>bots and previews (%1)</source>
        <translation>Bots und Vorschauen (%1)</translation>
    </message>
    <message>
        <source>tests (%1)</source>
        <translation>Tests (%1)</translation>
    </message>
    <message>
        <source>visits after the end (%1)</source>
        <translation>Besuche nach dem Ende (%1)</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Nicht mitgezählt: %1.</translation>
    </message>
    <message>
        <source>Busiest quarter of an hour</source>
        <translation>Stärkste Viertelstunde</translation>
    </message>
    <message>
        <source>Busiest week</source>
        <translation>Stärkste Woche</translation>
    </message>
    <message>
        <source>Busiest month</source>
        <translation>Stärkster Monat</translation>
    </message>
    <message>
        <source>Each has %1</source>
        <translation>Jeweils %1</translation>
    </message>
    <message>
        <source>Left out as bots, as %1 tells them: %2.</source>
        <translation>Als Bots nicht mitgezählt, laut %1: %2.</translation>
    </message>
    <message>
        <source>Not compared. %1</source>
        <translation>Kein Vergleich. %1</translation>
    </message>
    <message>
        <source>The earlier period was longer, with %1 in the extra time. Its running total ends with them.</source>
        <translation>Der frühere Zeitraum war länger; auf die zusätzliche Zeit entfallen %1. Seine laufende Summe enthält sie im letzten Wert.</translation>
    </message>
    <message>
        <source>Notes: %1.</source>
        <translation>Notizen: %1.</translation>
    </message>
    <message>
        <source>Visitors, referrers, countries and kinds of bots are not counted for such a part of a report.</source>
        <translation>Besucher, Verweise, Länder und Bot-Arten werden für einen solchen Ausschnitt nicht gezählt.</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Diese Woche</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>Letzte Woche</translation>
    </message>
    <message>
        <source>This quarter</source>
        <translation>Dieses Quartal</translation>
    </message>
    <message>
        <source>Last quarter</source>
        <translation>Letztes Quartal</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>Each on its own dates</source>
        <translation>Jeweils im eigenen Zeitraum</translation>
    </message>
    <message>
        <source>This service cannot narrow a report to a channel or a link.</source>
        <translation>Dieser Dienst kann einen Bericht nicht auf einen Kanal oder Link eingrenzen.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>In the time compared</source>
        <translation>In der verglichenen Zeit</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>The Data sheet does not tell links apart. %1</source>
        <translation>Das Blatt „Daten“ unterscheidet keine Links. %1</translation>
    </message>
    <message>
        <source>The Data sheet would be too long, so its step is: %1.</source>
        <translation>Das Blatt „Daten“ würde zu lang, daher ist sein Intervall: %1.</translation>
    </message>
    <message>
        <source>The Data and Links sheets were read a moment later, and have %1 by people.</source>
        <translation>Die Blätter „Daten“ und „Links“ wurden etwas später gelesen und haben %1 von Personen.</translation>
    </message>
    <message>
        <source>A click that belongs to two of those compared is in the Data sheet twice.</source>
        <translation>Ein Klick, der zu zwei der verglichenen gehört, steht im Blatt „Daten“ zweimal.</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>The deck could not be packed, as there is too little memory.</source>
        <translation>Die Präsentation konnte nicht gepackt werden, da der Speicher nicht reicht.</translation>
    </message>
    <message>
        <source>It must not be empty.</source>
        <translation>Das darf nicht leer sein.</translation>
    </message>
    <message>
        <source>There are already %1 of these. Delete some first.</source>
        <translation>Davon gibt es schon %1. Löschen Sie zuerst einige.</translation>
    </message>
    <message>
        <source>It must be from 0 to %1.</source>
        <translation>Der Wert muss zwischen 0 und %1 liegen.</translation>
    </message>
    <message>
        <source>The site sends visitors to a product of another name, %1</source>
        <translation>Die Website leitet Besucher zu einem Produkt mit anderem Namen, %1</translation>
    </message>
    <message>
        <source>Another page stands in the way: “%1”</source>
        <translation>Eine andere Seite steht im Weg: „%1“</translation>
    </message>
    <message>
        <source>The page has a heading and nothing else, unless its scripts fill it</source>
        <translation>Die Seite hat nur eine Überschrift, sofern ihre Skripte sie nicht füllen</translation>
    </message>
    <message>
        <source>No secure connection to %1 came about</source>
        <translation>Zu %1 kam keine sichere Verbindung zustande</translation>
    </message>
    <message>
        <source>The site may not speak https, or only in a way that this program does not. Open the link in a browser. (%1)</source>
        <translation>Die Website spricht vielleicht kein https, oder nur auf eine Art, die dieses Programm nicht kennt. Öffnen Sie den Link im Browser. (%1)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>First %1: %2</source>
        <translation>Erste %1: %2</translation>
    </message>
    <message>
        <source>Part of the campaign · %1</source>
        <translation>Teil der Kampagne · %1</translation>
    </message>
    <message>
        <source>Of %1 in all</source>
        <translation>Von insgesamt %1</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Zusätzliche Zeit</translation>
    </message>
    <message>
        <source>The site shows an error page instead</source>
        <translation>Die Website zeigt stattdessen eine Fehlerseite</translation>
    </message>
    <message>
        <source>%1 (the last is still running)</source>
        <translation>%1 (der letzte Wert läuft noch)</translation>
    </message>
    <message>
        <source>The script that builds the page is missing: %1</source>
        <translation>Das Skript, das die Seite aufbaut, fehlt: %1</translation>
    </message>
    <message>
        <source>Find and replace…</source>
        <translation>Suchen und ersetzen…</translation>
    </message>
    <message>
        <source>Someone asked for /%1 once</source>
        <translation>/%1 wurde einmal aufgerufen</translation>
    </message>
    <message>
        <source>People asked for /%1 %2 times</source>
        <translation>/%1 wurde %2-mal aufgerufen</translation>
    </message>
    <message>
        <source>Someone came once after %1 had ended</source>
        <translation>%1 wurde nach dem Ende einmal aufgerufen</translation>
    </message>
    <message>
        <source>People came %2 times after %1 had ended</source>
        <translation>%1 wurde nach dem Ende %2-mal aufgerufen</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>„Dieser Computer“</translation>
    </message>
    <message>
        <source>%1 links lead to pages that are gone</source>
        <translation>%1 Links führen zu Seiten, die es nicht mehr gibt</translation>
    </message>
    <message>
        <source>from %1 (%2 old)</source>
        <translation>vom %1 (vor %2)</translation>
    </message>
    <message>
        <source>Signed off by %1 on %2</source>
        <translation>Freigegeben von %1 am %2</translation>
    </message>
    <message>
        <source>Changed since %1 signed it off on %2</source>
        <translation>Geändert seit der Freigabe durch %1 am %2</translation>
    </message>
</context>
<context>
    <name>linkdesk::desktop::DesktopWorkspaces</name>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Sample data</source>
        <translation>Beispieldaten</translation>
    </message>
    <message>
        <source>Port %1 is in use by another program.</source>
        <translation>Port %1 ist von einem anderen Programm belegt.</translation>
    </message>
</context>
<context>
    <name>linkdesk::desktop::EmbeddedService</name>
    <message>
        <source>There is no room for the sample data: %1.</source>
        <translation>Für die Beispieldaten ist kein Platz: %1.</translation>
    </message>
</context>
<context>
    <name>linkdesk::desktop::TeamConnector</name>
    <message>
        <source>Over plain http, anyone on the network can read the key. Use https, or agree to that first.</source>
        <translation>Über einfaches http kann jeder im Netzwerk den Schlüssel mitlesen. Verwenden Sie https oder stimmen Sie dem zuerst zu.</translation>
    </message>
    <message>
        <source>This computer&apos;s list of the links on %1 was damaged. It was set aside as %2, and rebuilt from what could be read.</source>
        <translation>Die Liste der Links von %1 auf diesem Computer war beschädigt. Sie wurde als %2 beiseitegelegt und aus dem, was lesbar war, neu angelegt.</translation>
    </message>
    <message>
        <source>The offline copy of %1 was damaged. It was set aside as %2, and is rebuilt from the service.</source>
        <translation>Die Offline-Kopie von %1 war beschädigt. Sie wurde als %2 beiseitegelegt und wird vom Dienst neu geladen.</translation>
    </message>
    <message>
        <source>Links that are missing from it still work, and importing their sheet again would make them twice.</source>
        <translation>Links, die darin fehlen, funktionieren weiter. Ein erneuter Import ihrer Tabelle würde sie doppelt anlegen.</translation>
    </message>
    <message>
        <source>No unsent link was lost.</source>
        <translation>Kein ungesendeter Link ging verloren.</translation>
    </message>
    <message>
        <source>If links were waiting to be sent, check them: some may be lost.</source>
        <translation>Falls Links auf das Senden warteten, prüfen Sie sie: Einige können verloren sein.</translation>
    </message>
    <message>
        <source>What this computer keeps of %1 cannot be read or rebuilt. %2</source>
        <translation>Was dieser Computer von %1 speichert, lässt sich weder lesen noch neu anlegen. %2</translation>
    </message>
    <message>
        <source>This kind of service needs a newer version of Linkdesk.</source>
        <translation>Diese Art von Dienst braucht eine neuere Version von Linkdesk.</translation>
    </message>
    <message>
        <source>The new key works, but if you remove this workspace, the key will not find its campaigns and unsent links again. %1</source>
        <translation>Der neue Schlüssel funktioniert. Wenn Sie diesen Arbeitsbereich entfernen, findet der Schlüssel dessen Kampagnen und ungesendete Links aber nicht wieder. %1</translation>
    </message>
</context>
<context>
    <name>linkdesk::desktop::TeamWorkspaces</name>
    <message>
        <source>Its key is not in this computer&apos;s keychain.</source>
        <translation>Der Schlüssel liegt nicht im Schlüsselbund dieses Computers.</translation>
    </message>
    <message>
        <source>This computer has no keychain to keep its key in, or the keychain is locked.</source>
        <translation>Dieser Computer hat keinen Schlüsselbund für den Schlüssel, oder der Schlüsselbund ist gesperrt.</translation>
    </message>
    <message>
        <source>This computer has no keychain that works, so the key is kept only until Linkdesk closes.</source>
        <translation>Dieser Computer hat keinen funktionierenden Schlüsselbund. Der Schlüssel bleibt daher nur erhalten, bis Linkdesk beendet wird.</translation>
    </message>
    <message>
        <source>You are already in this team.</source>
        <translation>Sie sind schon in diesem Team.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::BackgroundCheck</name>
    <message>
        <source>The earlier results could not be read.</source>
        <translation>Die früheren Ergebnisse ließen sich nicht lesen.</translation>
    </message>
    <message>
        <source>This computer seems to be offline.</source>
        <translation>Dieser Computer scheint offline zu sein.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::CampaignForm</name>
    <message>
        <source>That has passed, so the links that end with the campaign stop at once.</source>
        <translation>Das ist schon vorbei. Links, die mit der Kampagne enden, laufen daher sofort ab.</translation>
    </message>
    <message>
        <source>There already is a campaign of this name.</source>
        <translation>Es gibt schon eine Kampagne mit diesem Namen.</translation>
    </message>
    <message>
        <source>Enter a name to continue</source>
        <translation>Geben Sie zuerst einen Namen ein</translation>
    </message>
    <message>
        <source>Looking at its links…</source>
        <translation>Links werden geprüft…</translation>
    </message>
    <message>
        <source>Links with an end of their own cannot be listed. %1</source>
        <translation>Links mit eigenem Ende können nicht aufgelistet werden. %1</translation>
    </message>
    <message>
        <source>That has passed. Saving stops no link that still works.</source>
        <translation>Das ist schon vorbei. Beim Speichern läuft kein Link ab, der noch funktioniert.</translation>
    </message>
    <message>
        <source>That has passed. Saving stops %1 at once.</source>
        <translation>Das ist schon vorbei. Speichern beendet sofort %1.</translation>
    </message>
    <message>
        <source>Paused links that end too: %1.</source>
        <translation>Pausierte Links, die ebenfalls enden: %1.</translation>
    </message>
    <message>
        <source>Its utm_campaign stays “%1”</source>
        <translation>utm_campaign bleibt „%1“</translation>
    </message>
    <message>
        <source>On this service, new links get another utm_campaign than “%1”.</source>
        <translation>Bei diesem Dienst erhalten neue Links für utm_campaign einen anderen Wert als „%1“.</translation>
    </message>
    <message>
        <source>%1 The campaign keeps its zone.</source>
        <translation>%1 Die Kampagne behält ihre Zeitzone.</translation>
    </message>
    <message>
        <source>Saving changes the end of %1.</source>
        <translation>Speichern ändert das Ende für %1.</translation>
    </message>
    <message>
        <source>Its links work from then on, unless they have a start of their own</source>
        <translation>Ab dann gelten die Links, sofern sie keinen eigenen Beginn haben</translation>
    </message>
    <message>
        <source>Its report begins here. Its links work before that too</source>
        <translation>Hier beginnt der Bericht. Die Links gelten schon vorher</translation>
    </message>
    <message>
        <source>Its report begins here. This service cannot hold its links back until then</source>
        <translation>Hier beginnt der Bericht. Dieser Dienst kann die Links nicht bis dahin zurückhalten</translation>
    </message>
    <message>
        <source>Saving stops %1 until the start.</source>
        <translation>Speichern hält %1 bis zum Beginn an.</translation>
    </message>
    <message>
        <source>Saving starts %1 at once.</source>
        <translation>Speichern startet %1 sofort.</translation>
    </message>
    <message>
        <source>Saving brings back %1 that had ended.</source>
        <translation>Speichern belebt Abgelaufenes wieder: %1.</translation>
    </message>
    <message>
        <source>Of these, %1 would end before it.</source>
        <translation>Für %1 davon läge das Ende vor dem Beginn.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::CampaignRepeater</name>
    <message>
        <source>Left out, as it is paused</source>
        <translation>Ausgelassen, da pausiert</translation>
    </message>
    <message>
        <source>Carried over, with its alias</source>
        <translation>Wird mit seinem Alias übernommen</translation>
    </message>
    <message>
        <source>A new link with a random code</source>
        <translation>Neuer Link mit Zufallscode</translation>
    </message>
    <message>
        <source>A new link: /%1</source>
        <translation>Neuer Link: /%1</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Another of these links gets this alias.</source>
        <translation>Ein anderer dieser Links bekommt diesen Alias.</translation>
    </message>
    <message>
        <source>Carrying over stops %1 until the new start.</source>
        <translation>Die Übernahme hält %1 bis zum neuen Beginn an.</translation>
    </message>
    <message>
        <source>Carrying over brings back %1 at once.</source>
        <translation>Die Übernahme belebt %1 sofort wieder.</translation>
    </message>
    <message>
        <source>Carrying over takes %1 out of a campaign that has not ended.</source>
        <translation>Die Übernahme nimmt %1 aus einer Kampagne, die noch nicht zu Ende ist.</translation>
    </message>
    <message>
        <source>The clicks so far stay in the report of “%1”.</source>
        <translation>Die bisherigen Klicks bleiben im Bericht von „%1“.</translation>
    </message>
    <message>
        <source>Links with UTM values get the utm_campaign “%1”.</source>
        <translation>Links mit UTM-Werten bekommen die utm_campaign „%1“.</translation>
    </message>
    <message>
        <source>There already is a campaign of this name.</source>
        <translation>Es gibt schon eine Kampagne mit diesem Namen.</translation>
    </message>
    <message>
        <source>Looking at its links…</source>
        <translation>Links werden geprüft…</translation>
    </message>
    <message>
        <source>Its links could not be loaded</source>
        <translation>Die Links ließen sich nicht laden</translation>
    </message>
    <message>
        <source>Correct /%1 to continue</source>
        <translation>Korrigieren Sie zuerst /%1</translation>
    </message>
    <message>
        <source>Checking the aliases…</source>
        <translation>Aliasse werden geprüft…</translation>
    </message>
    <message>
        <source>The own end of %1 has passed, and is dropped.</source>
        <translation>Für %1 ist das eigene Ende vorbei und entfällt.</translation>
    </message>
    <message>
        <source>The own dates of %1 are not moved.</source>
        <translation>Für %1 werden die eigenen Termine nicht verschoben.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::ChangePlanner</name>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::ChartTableModel</name>
    <message>
        <source>%1, still running</source>
        <translation>%1, läuft noch</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::CheckSender</name>
    <message>
        <source>The results could not be stored</source>
        <translation>Die Ergebnisse ließen sich nicht speichern</translation>
    </message>
    <message>
        <source>That could not be stored</source>
        <translation>Das ließ sich nicht speichern</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::Composer</name>
    <message>
        <source>The service&apos;s answer could not be understood.</source>
        <translation>Die Antwort des Dienstes war nicht verständlich.</translation>
    </message>
    <message>
        <source>%1 The link cannot wait for it either: %2</source>
        <translation>%1 Der Link lässt sich auch nicht für später vormerken: %2</translation>
    </message>
    <message>
        <source>Someone changed this link in the meantime, so yours is not saved yet. Check it, and save again.
%1</source>
        <translation>Jemand hat diesen Link inzwischen geändert, daher ist Ihre Fassung noch nicht gespeichert. Prüfen Sie sie und speichern Sie erneut.
%1</translation>
    </message>
    <message>
        <source>“%1” is already taken by a link that has not been sent yet.</source>
        <translation>„%1“ ist schon an einen Link vergeben, der noch nicht gesendet wurde.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::ConnectForm</name>
    <message>
        <source>Enter the service&apos;s address and your key.</source>
        <translation>Geben Sie die Adresse des Dienstes und Ihren Schlüssel ein.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindet…</translation>
    </message>
    <message>
        <source>The service cannot be reached, so the key was not tried. Its offline copy is under Links.</source>
        <translation>Der Dienst ist nicht erreichbar, daher wurde der Schlüssel nicht geprüft. Die Offline-Kopie finden Sie unter „Links“.</translation>
    </message>
    <message>
        <source>Connected. Its links are now under Links.</source>
        <translation>Verbunden. Seine Links finden Sie jetzt unter „Links“.</translation>
    </message>
    <message>
        <source>This service needs a key. Ask its admin for one.</source>
        <translation>Dieser Dienst verlangt einen Schlüssel. Bitten Sie seinen Admin darum.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::DailyCheck</name>
    <message>
        <source>Not everything could be checked. %1</source>
        <translation>Nicht alles ließ sich prüfen. %1</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>%1 wird geprüft…</translation>
    </message>
    <message>
        <source>Up to date as of %1. Links that are edited are checked within the hour.</source>
        <translation>Stand von %1. Bearbeitete Links werden innerhalb einer Stunde geprüft.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::DraftReview</name>
    <message>
        <source>It is not among the links known here. Open it in a browser.</source>
        <translation>Er gehört nicht zu den hier bekannten Links. Öffnen Sie ihn in einem Browser.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::DraftRows</name>
    <message>
        <source>In the draft</source>
        <translation>Im Entwurf</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>Bild: %1</translation>
    </message>
    <message>
        <source>A picture with no description</source>
        <translation>Ein Bild ohne Beschreibung</translation>
    </message>
    <message>
        <source>%1 (picture)</source>
        <translation>%1 (Bild)</translation>
    </message>
    <message>
        <source>In line %1</source>
        <translation>In Zeile %1</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>zweimal</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1-mal</translation>
    </message>
    <message>
        <source>with Outlook&apos;s twin</source>
        <translation>mit Kopie für Outlook</translation>
    </message>
    <message>
        <source>only in Outlook</source>
        <translation>nur in Outlook</translation>
    </message>
    <message>
        <source>Short already</source>
        <translation>Schon kurz</translation>
    </message>
    <message>
        <source>Left to the mailer</source>
        <translation>Bleibt: Platzhalter</translation>
    </message>
    <message>
        <source>No address</source>
        <translation>Keine Adresse</translation>
    </message>
    <message>
        <source>Stays: it is no link</source>
        <translation>Bleibt: kein Link</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Bleibt</translation>
    </message>
    <message>
        <source>A short link</source>
        <translation>Kurzlink</translation>
    </message>
    <message>
        <source>Not made</source>
        <translation>Nicht erstellt</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::DraftSession</name>
    <message>
        <source>The draft stays as it is</source>
        <translation>Der Entwurf bleibt, wie er ist</translation>
    </message>
    <message>
        <source>Its links are being shortened. Wait for that, or cancel it.</source>
        <translation>Seine Links werden gerade gekürzt. Warten Sie darauf oder brechen Sie ab.</translation>
    </message>
    <message>
        <source>The draft cannot be read</source>
        <translation>Der Entwurf ist nicht lesbar</translation>
    </message>
    <message>
        <source>Your key can only read. Ask an admin for an editor&apos;s key.</source>
        <translation>Ihr Schlüssel darf nur lesen. Bitten Sie einen Admin um einen Schlüssel zum Bearbeiten.</translation>
    </message>
    <message>
        <source>Pick or type a campaign</source>
        <translation>Wählen oder nennen Sie eine Kampagne</translation>
    </message>
    <message>
        <source>Pick a channel</source>
        <translation>Wählen Sie einen Kanal</translation>
    </message>
    <message>
        <source>This campaign has ended. Pick another, or move its end.</source>
        <translation>Diese Kampagne ist beendet. Wählen Sie eine andere oder verschieben Sie ihr Ende.</translation>
    </message>
    <message>
        <source>The draft was not shortened</source>
        <translation>Der Entwurf wurde nicht gekürzt</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::DraftShortening</name>
    <message>
        <source>It was cancelled.</source>
        <translation>Das Kürzen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 was refused: %2</source>
        <translation>%1 wurde abgelehnt: %2</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::ImportRowsModel</name>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::ImportSession</name>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Not imported yet</source>
        <translation>Nicht importiert</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Schon vorhanden</translation>
    </message>
    <message>
        <source>/%1 is taken by a deleted link, to %2</source>
        <translation>/%1 ist an einen gelöschten Link zu %2 vergeben</translation>
    </message>
    <message>
        <source>/%1 is taken, for %2</source>
        <translation>/%1 ist vergeben, für %2</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Ready, in a new campaign</source>
        <translation>Bereit, in neuer Kampagne</translation>
    </message>
    <message>
        <source>Checking the rows…</source>
        <translation>Zeilen werden geprüft…</translation>
    </message>
    <message>
        <source>An import needs the service, which cannot be reached.</source>
        <translation>Ein Import braucht den Dienst, doch der ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Say how the dates are written to continue</source>
        <translation>Geben Sie zuerst das Datumsformat an</translation>
    </message>
    <message>
        <source>Say which campaign is meant to continue</source>
        <translation>Geben Sie zuerst an, welche Kampagne gemeint ist</translation>
    </message>
    <message>
        <source>An export keeps its codes and dates, so importing one takes an admin&apos;s key.</source>
        <translation>Ein Export behält seine Codes und Datumsangaben. Sein Import erfordert daher einen Admin-Schlüssel.</translation>
    </message>
    <message>
        <source>No row can be imported as it is</source>
        <translation>Keine Zeile lässt sich so importieren</translation>
    </message>
    <message>
        <source>%1 Going on in %2 s.</source>
        <translation>%1 Weiter in %2 s.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Its code has not been looked up yet</source>
        <translation>Sein Code wurde noch nicht nachgeschlagen</translation>
    </message>
    <message>
        <source>This service cannot take an export&apos;s states and dates. Use “Copy to Workspace” on the links instead.</source>
        <translation>Dieser Dienst kann Zustände und Daten eines Exports nicht übernehmen. Nutzen Sie stattdessen „In Arbeitsbereich kopieren“ bei den Links.</translation>
    </message>
    <message>
        <source>Say what becomes of the links with rules to continue</source>
        <translation>Entscheiden Sie über die Links mit Regeln, um fortzufahren</translation>
    </message>
    <message>
        <source>Until now, /%1 has led to the link /%2. It would lead here.</source>
        <translation>Bisher führte /%1 zum Link /%2. Künftig würde es hierher führen.</translation>
    </message>
    <message>
        <source>Already there, and will join the campaign</source>
        <translation>Schon vorhanden, kommt in die Kampagne</translation>
    </message>
    <message>
        <source>Say which sheet is meant to continue</source>
        <translation>Wählen Sie zuerst das Blatt</translation>
    </message>
    <message>
        <source>Say which column is meant to continue</source>
        <translation>Wählen Sie zuerst die Spalte</translation>
    </message>
    <message>
        <source>Say which channel is meant to continue</source>
        <translation>Wählen Sie zuerst den Kanal</translation>
    </message>
    <message>
        <source>The channels and their UTM values have not been fetched yet.</source>
        <translation>Die Kanäle und ihre UTM-Werte sind noch nicht geladen.</translation>
    </message>
    <message>
        <source>No row changes its link</source>
        <translation>Keine Zeile ändert ihren Link</translation>
    </message>
    <message>
        <source>Not looked up yet</source>
        <translation>Noch nicht nachgeschlagen</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Aktualisiert</translation>
    </message>
    <message>
        <source>Not updated yet</source>
        <translation>Noch nicht aktualisiert</translation>
    </message>
    <message>
        <source>It may have a link already. %1</source>
        <translation>Vielleicht hat sie schon einen Link. %1</translation>
    </message>
    <message>
        <source>Its password, or rules that Linkdesk lacks, stay behind</source>
        <translation>Sein Passwort oder Regeln, die Linkdesk nicht kennt, bleiben zurück</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::KeyList</name>
    <message>
        <source>The key for %1 is on the clipboard. Pass it on now: it cannot be shown again.</source>
        <translation>Der Schlüssel für %1 liegt in der Zwischenablage. Geben Sie ihn jetzt weiter: Er lässt sich nicht noch einmal anzeigen.</translation>
    </message>
    <message>
        <source>The invitation for %1 is on the clipboard. Paste it into a mail.</source>
        <translation>Die Einladung für %1 liegt in der Zwischenablage. Fügen Sie sie in eine Mail ein.</translation>
    </message>
    <message>
        <source>Join “%1” in Linkdesk: start Linkdesk, and paste this under “I have an invitation”. It works once, within 7 days.
%2
</source>
        <translation>Treten Sie „%1“ in Linkdesk bei: Starten Sie Linkdesk und fügen Sie dies unter „Ich habe eine Einladung“ ein. Es gilt einmal, 7 Tage lang.
%2
</translation>
    </message>
    <message>
        <source>The key of %1 no longer works.</source>
        <translation>Der Schlüssel von %1 gilt nicht mehr.</translation>
    </message>
    <message>
        <source>Your own key is named “%1”. Choose another name.</source>
        <translation>Ihr eigener Schlüssel heißt „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There already is a key named “%1”. If it is lost, revoke it above and try again. Otherwise choose another name.</source>
        <translation>Es gibt schon einen Schlüssel namens „%1“. Wenn er verloren ist, widerrufen Sie ihn oben und versuchen Sie es erneut. Wählen Sie sonst einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::LinkCopier</name>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>Will end with its campaign there</source>
        <translation>Endet dort mit seiner Kampagne</translation>
    </message>
    <message>
        <source>Gets a new code</source>
        <translation>Erhält neuen Code</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Schon vorhanden</translation>
    </message>
    <message>
        <source>Keeps its alias</source>
        <translation>Behält den Alias</translation>
    </message>
    <message>
        <source>Clashes, so gets a new code</source>
        <translation>Konflikt, erhält neuen Code</translation>
    </message>
    <message>
        <source>Taken there, for %1</source>
        <translation>Dort vergeben, für %1</translation>
    </message>
    <message>
        <source>There is no other workspace. Add your team&apos;s service in Settings.</source>
        <translation>Es gibt keinen anderen Arbeitsbereich. Fügen Sie den Dienst Ihres Teams in den Einstellungen hinzu.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindet…</translation>
    </message>
    <message>
        <source>Your key there can only read.</source>
        <translation>Ihr Schlüssel darf dort nur lesen.</translation>
    </message>
    <message>
        <source>Their campaigns come along. Clicks stay here, and so do the originals.</source>
        <translation>Die Kampagnen werden mitkopiert. Klicks und Originale bleiben hier.</translation>
    </message>
    <message>
        <source>Looking for clashes…</source>
        <translation>Konflikte werden gesucht…</translation>
    </message>
    <message>
        <source>Copied %1 of %2.</source>
        <translation>%1 von %2 kopiert.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>%1. Retagged as “%2”</source>
        <translation>%1. utm_campaign wird „%2“</translation>
    </message>
    <message>
        <source>Already there, but with other rules, variants, aliases or another click limit</source>
        <translation>Schon vorhanden, aber mit anderen Regeln, Varianten, Aliassen oder anderem Klicklimit</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::LinkListModel</name>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>Clicks by people. Bots, tests and late visitors are counted apart.</source>
        <translation>Klicks von Personen. Bots, Tests und Nachzügler werden getrennt gezählt.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Last 24 h</source>
        <translation>Letzte 24 h</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>Clicks as %1 counts them.</source>
        <translation>Klicks, wie %1 sie zählt.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::LinkOperations</name>
    <message>
        <source>Nothing was changed</source>
        <translation>Es wurde nichts geändert</translation>
    </message>
    <message>
        <source>Paused /%1</source>
        <translation>/%1 pausiert</translation>
    </message>
    <message>
        <source>Resumed /%1</source>
        <translation>/%1 fortgesetzt</translation>
    </message>
    <message>
        <source>Deleted /%1</source>
        <translation>/%1 gelöscht</translation>
    </message>
    <message>
        <source>Restored /%1</source>
        <translation>/%1 wiederhergestellt</translation>
    </message>
    <message>
        <source>Changed /%1</source>
        <translation>/%1 geändert</translation>
    </message>
    <message>
        <source>Made the copy /%1</source>
        <translation>Kopie /%1 erstellt</translation>
    </message>
    <message>
        <source>Paused %1 links</source>
        <translation>%1 Links pausiert</translation>
    </message>
    <message>
        <source>Resumed %1 links</source>
        <translation>%1 Links fortgesetzt</translation>
    </message>
    <message>
        <source>Deleted %1 links</source>
        <translation>%1 Links gelöscht</translation>
    </message>
    <message>
        <source>Restored %1 links</source>
        <translation>%1 Links wiederhergestellt</translation>
    </message>
    <message>
        <source>Changed %1 links</source>
        <translation>%1 Links geändert</translation>
    </message>
    <message>
        <source>Made %1 copies</source>
        <translation>%1 Kopien erstellt</translation>
    </message>
    <message>
        <source>%1 links failed. The first was %2</source>
        <translation>Bei %1 Links ist ein Fehler aufgetreten. Der erste: %2</translation>
    </message>
    <message>
        <source>Visitors now see “no longer available”.</source>
        <translation>Besucher sehen jetzt „nicht mehr verfügbar“.</translation>
    </message>
    <message>
        <source>/%1: %2</source>
        <translation>/%1: %2</translation>
    </message>
    <message>
        <source>Cancelled, with %1 left out.</source>
        <translation>Abgebrochen. Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>It may have been done all the same.</source>
        <translation>Es kann trotzdem ausgeführt worden sein.</translation>
    </message>
    <message>
        <source>Repeated the campaign with /%1</source>
        <translation>Kampagne mit /%1 wiederholt</translation>
    </message>
    <message>
        <source>Repeated the campaign with %1 links</source>
        <translation>Kampagne mit %1 Links wiederholt</translation>
    </message>
    <message>
        <source>%1 links failed: %2. The first was %3</source>
        <translation>%1 Links sind fehlgeschlagen: %2. Der erste war %3</translation>
    </message>
    <message>
        <source>The answer left it out.</source>
        <translation>Er fehlt in der Antwort.</translation>
    </message>
    <message>
        <source>The campaign stays, and the new aliases stay taken.</source>
        <translation>Die Kampagne bleibt, und die neuen Aliasse bleiben vergeben.</translation>
    </message>
    <message>
        <source>Undid the change to /%1</source>
        <translation>Änderung an /%1 rückgängig gemacht</translation>
    </message>
    <message>
        <source>Undid the change to %1 links</source>
        <translation>Änderung an %1 Links rückgängig gemacht</translation>
    </message>
    <message>
        <source>Someone has changed it meanwhile, so it is left as it is.</source>
        <translation>Jemand hat ihn inzwischen geändert, deshalb bleibt er, wie er ist.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::LinkSource</name>
    <message>
        <source>Links come over into a Linkdesk service. Open that workspace first.</source>
        <translation>Links werden in einen Linkdesk-Dienst geholt. Öffnen Sie zuerst diesen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>This service is too old to take over codes that are in print. Ask whoever runs it to update it.</source>
        <translation>Dieser Dienst ist zu alt, um gedruckte Codes zu übernehmen. Bitten Sie seinen Betreiber, ihn zu aktualisieren.</translation>
    </message>
    <message>
        <source>Taking codes over needs an admin&apos;s key. Ask an admin to do it.</source>
        <translation>Codes zu übernehmen erfordert einen Admin-Schlüssel. Bitten Sie einen Admin darum.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindet…</translation>
    </message>
    <message>
        <source>Fetching the links of “%1”…</source>
        <translation>Die Links von „%1“ werden geholt…</translation>
    </message>
    <message>
        <source>“%1” has no links.</source>
        <translation>„%1“ hat keine Links.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::PhoneAccess</name>
    <message>
        <source>It has stopped, as you are now rehearsing other links.</source>
        <translation>Der Zugang ist beendet, da Sie jetzt andere Links proben.</translation>
    </message>
    <message>
        <source>It has stopped, as the rehearsal has no links to serve.</source>
        <translation>Der Zugang ist beendet, da der Probelauf keine Links bereitstellt.</translation>
    </message>
    <message>
        <source>A device has got through. Its visits are under Requests.</source>
        <translation>Ein Gerät hat den Probelauf erreicht. Seine Besuche stehen unter „Anfragen“.</translation>
    </message>
    <message>
        <source>It has stopped, as this computer no longer has the address %1.</source>
        <translation>Der Zugang ist beendet, da dieser Computer die Adresse %1 nicht mehr hat.</translation>
    </message>
    <message>
        <source>Waiting for your phone. If nothing opens, check that it is on the same network, not a guest one, and that the firewall allows Linkdesk.</source>
        <translation>Warten auf Ihr Handy. Öffnet sich nichts, prüfen Sie, ob es im selben Netzwerk ist (nicht im Gastnetz) und ob die Firewall Linkdesk zulässt.</translation>
    </message>
    <message>
        <source>The time is up, and phones can no longer reach the rehearsal.</source>
        <translation>Die Zeit ist um. Handys erreichen den Probelauf nicht mehr.</translation>
    </message>
    <message>
        <source>This link leads to a page on this computer, which a phone cannot open. Turn on the stand-in landing page to see the address.</source>
        <translation>Dieser Link führt zu einer Seite auf diesem Computer, die ein Handy nicht öffnen kann. Schalten Sie die Platzhalterseite ein, um die Adresse zu sehen.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::RehearsalRows</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>At that time</source>
        <translation>Zu dieser Zeit</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Lands on</source>
        <translation>Landet auf</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>As all, see above</source>
        <translation>Wie bei allen, siehe oben</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::RehearsalSession</name>
    <message>
        <source>Rehearse %1</source>
        <translation>Probelauf: %1</translation>
    </message>
    <message>
        <source>Rehearse all links</source>
        <translation>Probelauf: alle Links</translation>
    </message>
    <message>
        <source>The campaign was not signed off</source>
        <translation>Die Kampagne wurde nicht freigegeben</translation>
    </message>
    <message>
        <source>A page was found gone or back, but other links to it could not be checked yet.</source>
        <translation>Eine Seite fehlt oder ist wieder da, aber andere Links dorthin konnten noch nicht geprüft werden.</translation>
    </message>
    <message>
        <source>Your latest results are not stored yet. Keep this workspace open until they are. %1</source>
        <translation>Ihre neuesten Ergebnisse sind noch nicht gespeichert. Lassen Sie diesen Arbeitsbereich so lange offen. %1</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::ReportFileJob</name>
    <message>
        <source>Slide %1 of %2</source>
        <translation>Folie %1 von %2</translation>
    </message>
    <message>
        <source>Campaign %1 of %2</source>
        <translation>Kampagne %1 von %2</translation>
    </message>
    <message>
        <source>Fetching each link&apos;s clicks: %1%</source>
        <translation>Klicks je Link werden geladen: %1 %</translation>
    </message>
    <message>
        <source>Writing the sheets</source>
        <translation>Blätter werden geschrieben</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::ReportSession</name>
    <message>
        <source>All links</source>
        <translation>Alle Links</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::RowLookup</name>
    <message>
        <source>An earlier version may have made its link. The import will ask about that.</source>
        <translation>Eine frühere Version hat ihren Link vielleicht schon erstellt. Der Import fragt danach.</translation>
    </message>
    <message>
        <source>A second link: /%1 has the same settings. If that was this row&apos;s before a note changed, put it in a column headed “%2”.</source>
        <translation>Ein zweiter Link: /%1 hat dieselben Einstellungen. Gehörte er zu dieser Zeile, bevor sich eine Notiz änderte, tragen Sie ihn in eine Spalte „%2“ ein.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::TeamSettingsForm</name>
    <message>
        <source>Team name</source>
        <translation>Name des Teams</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Page for unknown codes</source>
        <translation>Seite für unbekannte Codes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Saved, for the whole team.</source>
        <translation>Gespeichert, für das ganze Team.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::TodaySession</name>
    <message>
        <source>This version of the service cannot tell of dead pages, late visitors, links that are about to end, threats or colleagues&apos; changes.</source>
        <translation>Diese Version des Dienstes meldet keine toten Seiten, späten Besucher, bald endenden Links, Bedrohungen oder Änderungen anderer.</translation>
    </message>
    <message>
        <source>This service does not tell of late visitors, click limits, threats or colleagues&apos; changes. Dead pages are known from the checks made on this computer.</source>
        <translation>Dieser Dienst meldet keine späten Besucher, Klicklimits, Bedrohungen oder Änderungen anderer. Tote Seiten sind aus den Prüfungen auf diesem Computer bekannt.</translation>
    </message>
    <message>
        <source>It does not count mistyped aliases.</source>
        <translation>Vertippte Aliasse zählt er nicht.</translation>
    </message>
    <message>
        <source>Mistyped aliases could not be looked up. %1</source>
        <translation>Vertippte Aliasse konnten nicht abgefragt werden. %1</translation>
    </message>
    <message>
        <source>There is more than can be listed. It moves up as these are mended.</source>
        <translation>Es gibt mehr, als sich auflisten lässt. Es rückt nach, sobald dies behoben ist.</translation>
    </message>
    <message>
        <source>What is shown is %1.</source>
        <translation>Angezeigt wird der Stand %1.</translation>
    </message>
    <message>
        <source>Dead pages, lost visitors and colleagues&apos; changes are not known.</source>
        <translation>Tote Seiten, verirrte Besucher und Änderungen anderer sind nicht bekannt.</translation>
    </message>
    <message>
        <source>Linkdesk could not look just now</source>
        <translation>Linkdesk konnte gerade nicht nachsehen</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Wird nachgesehen…</translation>
    </message>
    <message>
        <source>No links yet</source>
        <translation>Noch keine Links</translation>
    </message>
    <message>
        <source>Once there are some, this page shows what needs you.</source>
        <translation>Sobald es welche gibt, zeigt diese Seite, was zu tun ist.</translation>
    </message>
    <message>
        <source>Not everything can be seen from here</source>
        <translation>Von hier aus ist nicht alles zu sehen</translation>
    </message>
    <message>
        <source>Nothing new needs you</source>
        <translation>Es gibt nichts Neues zu tun</translation>
    </message>
    <message>
        <source>Nothing needs you today</source>
        <translation>Heute gibt es nichts zu tun</translation>
    </message>
    <message>
        <source>/%1 no longer exists.</source>
        <translation>/%1 gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>/%1 now leads there too.</source>
        <translation>/%1 führt jetzt auch dorthin.</translation>
    </message>
    <message>
        <source>No mistyped alias or late visitor was seen, and no link is about to end without a fallback page. A page that is gone shows here once a check has found it.</source>
        <translation>Es gab keinen vertippten Alias und keine verspäteten Besuche, und kein Link endet bald ohne Ersatzseite. Eine fehlende Seite erscheint hier, sobald eine Prüfung sie gefunden hat.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::VisitLog</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Gezählt</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::WaitingLinks</name>
    <message>
        <source>Refused, and in need of a correction: %1.</source>
        <translation>Abgelehnt und zu korrigieren: %1.</translation>
    </message>
    <message>
        <source>Not working yet, and waiting to be sent: %1.</source>
        <translation>Noch nicht gesendet und daher nicht aktiv: %1.</translation>
    </message>
</context>
<context>
    <name>linkdesk::features::WorkspaceNotice</name>
    <message>
        <source>Offline. This is the copy %1.</source>
        <translation>Offline. Dies ist die Kopie %1.</translation>
    </message>
    <message>
        <source>Offline. This is only what had been loaded.</source>
        <translation>Offline. Sie sehen nur, was schon geladen war.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>This is sample data: made-up links and clicks. Nothing you do here is kept.</source>
        <translation>Dies sind Beispieldaten: erfundene Links und Klicks. Nichts, was Sie hier tun, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Leave the sample</source>
        <translation>Beispiel verlassen</translation>
    </message>
    <message>
        <source>These links work only on this computer, while Linkdesk is open. Do not send them to readers.</source>
        <translation>Diese Links funktionieren nur auf diesem Computer, solange Linkdesk geöffnet ist. Senden Sie sie nicht an Leser.</translation>
    </message>
    <message>
        <source>Get links for readers…</source>
        <translation>Links für Leser erhalten…</translation>
    </message>
    <message>
        <source>Your key can read links and clicks, but not change them.</source>
        <translation>Ihr Schlüssel darf Links und Klicks lesen, aber nicht ändern.</translation>
    </message>
    <message>
        <source>This service cannot list or change links, so these are the ones made on this computer.</source>
        <translation>Dieser Dienst kann Links weder auflisten noch ändern. Sie sehen daher die auf diesem Computer erstellten.</translation>
    </message>
    <message>
        <source>clicks in a list. Select a link to see its own</source>
        <translation>Klicks in einer Liste. Wählen Sie einen Link, um seine zu sehen</translation>
    </message>
    <message>
        <source>As %1 had them at %2.</source>
        <translation>Stand bei %1: %2.</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Copy it to a safe place: you need it at the next start.</source>
        <translation>Kopieren Sie ihn an einen sicheren Ort: Sie brauchen ihn beim nächsten Start.</translation>
    </message>
    <message>
        <source>Visits reach this service through a proxy that it does not trust. So mail scanners count as people, and visitors and countries are not known. Ask whoever runs it to set --trusted-proxy.</source>
        <translation>Besuche erreichen diesen Dienst über einen Proxy, dem er nicht vertraut. Mail-Scanner zählen daher als Personen, und Besucher und Länder sind unbekannt. Bitten Sie den Betreiber, --trusted-proxy zu setzen.</translation>
    </message>
</context>
<context>
    <name>linkdesk::net::ProxiedNetwork</name>
    <message>
        <source>This computer&apos;s proxy settings did not say in time how to reach %1.</source>
        <translation>Die Proxy-Einstellungen dieses Computers haben nicht rechtzeitig ergeben, wie %1 zu erreichen ist.</translation>
    </message>
    <message>
        <source>The proxy at %1 asks for a user name and password, which Linkdesk cannot ask you for. Have your IT department let %2 through without them.</source>
        <translation>Der Proxy %1 verlangt Benutzername und Passwort, die Linkdesk nicht abfragen kann. Bitten Sie Ihre IT, %2 ohne Anmeldung durchzulassen.</translation>
    </message>
    <message>
        <source>%1 cannot be reached through the proxy at %2: %3</source>
        <translation>%1 ist über den Proxy %2 nicht erreichbar: %3</translation>
    </message>
    <message>
        <source>The proxy at %1 opened no connection to %2 in time. It may be asking for a password.</source>
        <translation>Der Proxy %1 hat nicht rechtzeitig eine Verbindung zu %2 hergestellt. Vielleicht verlangt er ein Passwort.</translation>
    </message>
    <message>
        <source>The connection through the proxy at %1 broke before the answer came. It may be asking for a password.</source>
        <translation>Die Verbindung über den Proxy %1 brach ab, bevor die Antwort kam. Vielleicht verlangt er ein Passwort.</translation>
    </message>
</context>
<context>
    <name>linkdesk::net::Transport</name>
    <message>
        <source>The service answered with the error %1.</source>
        <translation>Der Dienst hat mit dem Fehler %1 geantwortet.</translation>
    </message>
    <message>
        <source>Nothing answers at %1. The service may be stopped.</source>
        <translation>Unter %1 antwortet nichts. Vielleicht läuft der Dienst nicht.</translation>
    </message>
    <message>
        <source>There is no computer named %1. Check the spelling, and your connection.</source>
        <translation>Es gibt keinen Computer namens %1. Prüfen Sie die Schreibweise und Ihre Verbindung.</translation>
    </message>
    <message>
        <source>The connection to %1 is not secure: its certificate cannot be trusted. The key was not sent. (%2)</source>
        <translation>Die Verbindung zu %1 ist nicht sicher: Das Zertifikat ist nicht vertrauenswürdig. Der Schlüssel wurde nicht gesendet. (%2)</translation>
    </message>
    <message>
        <source>The service at %1 did not answer in time.</source>
        <translation>Der Dienst unter %1 hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>The connection to %1 broke before the answer came.</source>
        <translation>Die Verbindung zu %1 brach ab, bevor die Antwort kam.</translation>
    </message>
    <message>
        <source>The service at %1 cannot be reached: %2</source>
        <translation>Der Dienst unter %1 ist nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>%1 answered, but not as a link service does. Check the address, or try again later.</source>
        <translation>%1 hat geantwortet, aber nicht wie ein Linkdienst. Prüfen Sie die Adresse oder versuchen Sie es später noch einmal.</translation>
    </message>
    <message>
        <source>No secure connection to %1 came about. If it does not speak https, type http:// in front. (%2)</source>
        <translation>Zu %1 kam keine sichere Verbindung zustande. Falls dort kein https gesprochen wird, stellen Sie http:// voran. (%2)</translation>
    </message>
</context>
<context>
    <name>linkdesk::providers::AssistedShortener</name>
    <message>
        <source>Not in use, as far as %1 shows</source>
        <translation>Nicht vergeben, soweit %1 es zeigt</translation>
    </message>
    <message>
        <source>Someone has changed this link in the meantime.</source>
        <translation>Jemand hat diesen Link inzwischen geändert.</translation>
    </message>
</context>
<context>
    <name>linkdesk::providers::LinkIndex</name>
    <message>
        <source>The service gives the same page of links again and again.</source>
        <translation>Der Dienst liefert immer wieder dieselbe Seite von Links.</translation>
    </message>
    <message>
        <source>The service listed only %1 of its %2 links. Try again.</source>
        <translation>Der Dienst hat nur %1 seiner %2 Links aufgelistet. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>Links kept being deleted while the service listed them. Try again.</source>
        <translation>Während der Dienst die Links auflistete, wurden immer wieder welche gelöscht. Versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>linkdesk::providers::SafeCreator</name>
    <message>
        <source>The answer of %1 was lost. So that the link is not made twice, it is sent again only after five minutes.</source>
        <translation>Die Antwort von %1 ging verloren. Damit der Link nicht doppelt entsteht, wird er erst nach fünf Minuten erneut gesendet.</translation>
    </message>
    <message>
        <source>The answer of %1 was lost. So that the link is not made twice, it is sent again only after a minute.</source>
        <translation>Die Antwort von %1 ging verloren. Damit der Link nicht doppelt entsteht, wird er erst nach einer Minute erneut gesendet.</translation>
    </message>
    <message>
        <source>Someone else has imported this row at %1, as /%2, and your key cannot see their links. Use that link, or give the row an alias to make one of your own.</source>
        <translation>Jemand anderes hat diese Zeile bei %1 als /%2 importiert, und Ihr Schlüssel sieht dessen Links nicht. Verwenden Sie diesen Link, oder geben Sie der Zeile einen Alias, um einen eigenen zu erstellen.</translation>
    </message>
    <message>
        <source>%1 has made the link, but has not confirmed its rules. Try again to add them.</source>
        <translation>%1 hat den Link angelegt, seine Regeln aber nicht bestätigt. Versuchen Sie es erneut, um sie hinzuzufügen.</translation>
    </message>
</context>
<context>
    <name>linkdesk::rehearsal::LocalNetworkAccess</name>
    <message>
        <source>%1 is not one of this computer&apos;s private addresses.</source>
        <translation>%1 ist keine private Adresse dieses Computers.</translation>
    </message>
</context>
<context>
    <name>linkdesk::rehearsal::LocalRehearsal</name>
    <message>
        <source>There is no room for the rehearsal: %1.</source>
        <translation>Für den Probelauf ist kein Platz: %1.</translation>
    </message>
</context>
<context>
    <name>linkdesk::services::Importer</name>
    <message>
        <source>Not confirmed. Import the sheet again.</source>
        <translation>Nicht bestätigt. Importieren Sie die Tabelle erneut.</translation>
    </message>
    <message>
        <source>The service&apos;s answer could not be understood.</source>
        <translation>Die Antwort des Dienstes war nicht verständlich.</translation>
    </message>
    <message>
        <source>An earlier version made links for rows like this one, and did not record which row has which.</source>
        <translation>Eine frühere Version hat Links für solche Zeilen erstellt, ohne festzuhalten, welche Zeile welchen hat.</translation>
    </message>
    <message>
        <source>The code “%1” is taken here, by a link to %2</source>
        <translation>Der Code „%1“ ist hier vergeben, an einen Link zu %2</translation>
    </message>
</context>
<context>
    <name>linkdesk::services::LinkUpdater</name>
    <message>
        <source>There is no link /%1 to update. To make it, import the row without updating.</source>
        <translation>Es gibt keinen Link /%1 zum Aktualisieren. Um ihn zu erstellen, importieren Sie die Zeile ohne Aktualisieren.</translation>
    </message>
    <message>
        <source>This service cannot pause a link.</source>
        <translation>Dieser Dienst kann keinen Link pausieren.</translation>
    </message>
    <message>
        <source>Not updated. Import the sheet again.</source>
        <translation>Nicht aktualisiert. Importieren Sie die Tabelle erneut.</translation>
    </message>
</context>
<context>
    <name>linkdesk::services::RowMatcher</name>
    <message>
        <source>Several rows have the short link /%1. Clear it in those that are new.</source>
        <translation>Mehrere Zeilen haben den Kurzlink /%1. Löschen Sie ihn in den neuen Zeilen.</translation>
    </message>
    <message>
        <source>This row got a link before its campaign or channel was changed. It gets no second one: look for it in the list.</source>
        <translation>Diese Zeile bekam einen Link, bevor ihre Kampagne oder ihr Kanal geändert wurde. Sie bekommt keinen zweiten: Suchen Sie ihn in der Liste.</translation>
    </message>
</context>
<context>
    <name>linkdesk::services::Shortener</name>
    <message>
        <source>This service cannot do that.</source>
        <translation>Das kann dieser Dienst nicht.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::AnnotationPanel</name>
    <message>
        <source>Annotate</source>
        <translation>Ergänzen</translation>
    </message>
    <message>
        <source>Such as SMS drew twice the response</source>
        <translation>Etwa: SMS brachte doppelt so viel Resonanz</translation>
    </message>
    <message>
        <source>Headline</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Numbers sent, for the click-through rate</source>
        <translation>Versandzahlen für die Klickrate</translation>
    </message>
    <message>
        <source>Such as TV spot</source>
        <translation>Etwa: TV-Spot</translation>
    </message>
    <message>
        <source>The note&apos;s day</source>
        <translation>Tag der Notiz</translation>
    </message>
    <message>
        <source>The note&apos;s time</source>
        <translation>Uhrzeit der Notiz</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Notes on the chart, for the whole team</source>
        <translation>Notizen im Diagramm, für das ganze Team</translation>
    </message>
    <message>
        <source>Notes on the chart, kept on this computer</source>
        <translation>Notizen im Diagramm, auf diesem Computer</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>A note needs a text.</source>
        <translation>Eine Notiz braucht einen Text.</translation>
    </message>
    <message>
        <source>That is not a date yet.</source>
        <translation>Das ist noch kein Datum.</translation>
    </message>
    <message>
        <source>That is not a time yet.</source>
        <translation>Das ist noch keine Uhrzeit.</translation>
    </message>
    <message>
        <source>Added. Its time is outside this chart.</source>
        <translation>Hinzugefügt. Die Zeit liegt außerhalb des Diagramms.</translation>
    </message>
    <message>
        <source>Deleted the note</source>
        <translation>Notiz gelöscht</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Delete the note “%1”</source>
        <translation>Notiz „%1“ löschen</translation>
    </message>
    <message>
        <source>The numbers sent were not saved</source>
        <translation>Die Versandzahlen wurden nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::CampaignBox</name>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::CampaignPanel</name>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Such as Autumn sale</source>
        <translation>z. B. Herbstaktion</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Fallback page</source>
        <translation>Ersatzseite</translation>
    </message>
    <message>
        <source>Show links</source>
        <translation>Links zeigen</translation>
    </message>
    <message>
        <source>Add links</source>
        <translation>Neue Links</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Links with an end of their own</source>
        <translation>Links mit eigenem Ende</translation>
    </message>
    <message>
        <source>Let these end with the campaign too</source>
        <translation>Auch diese mit der Kampagne beenden</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Neue Kampagne</translation>
    </message>
    <message>
        <source>%1. Clicks by people: %2</source>
        <translation>%1. Klicks von Personen: %2</translation>
    </message>
    <message>
        <source>Nothing to save</source>
        <translation>Nichts zu speichern</translation>
    </message>
    <message>
        <source>Your key can only read</source>
        <translation>Ihr Schlüssel darf nur lesen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Create campaign</source>
        <translation>Kampagne anlegen</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichert…</translation>
    </message>
    <message>
        <source>These links have an end of their own, and would keep it.</source>
        <translation>Diese Links haben ein eigenes Ende und würden es behalten.</translation>
    </message>
    <message>
        <source>This service cannot change a link, so the new end applies only to new ones.</source>
        <translation>Dieser Dienst kann Links nicht ändern. Das neue Ende gilt daher nur für neue.</translation>
    </message>
    <message>
        <source>%1 has no campaigns. Their names and dates are kept on this computer, and a new link takes its campaign&apos;s end as its own. Where the service has tags, each tag is a campaign.</source>
        <translation>%1 kennt keine Kampagnen. Ihre Namen und Termine liegen auf diesem Computer, und ein neuer Link übernimmt das Ende seiner Kampagne als eigenes. Hat der Dienst Tags, ist jedes Tag eine Kampagne.</translation>
    </message>
    <message>
        <source>Hold its links back until then</source>
        <translation>Links bis dahin zurückhalten</translation>
    </message>
    <message>
        <source>What its pages are checked for</source>
        <translation>Worauf ihre Seiten geprüft werden</translation>
    </message>
    <message>
        <source>Such as German, French</source>
        <translation>Zum Beispiel Deutsch, Französisch</translation>
    </message>
    <message>
        <source>Such as Add to basket</source>
        <translation>Zum Beispiel In den Warenkorb</translation>
    </message>
    <message>
        <source>Visitors&apos; languages</source>
        <translation>Sprachen der Besucher</translation>
    </message>
    <message>
        <source>Text that each page must have</source>
        <translation>Text, den jede Seite enthalten muss</translation>
    </message>
    <message>
        <source>Numbers sent, for the click-through rate</source>
        <translation>Versandzahlen für die Klickrate</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::CampaignsPage</name>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Upcoming</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Neue Kampagne</translation>
    </message>
    <message>
        <source>Channels…</source>
        <translation>Kanäle…</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>„%1“ gespeichert</translation>
    </message>
    <message>
        <source>The campaign is saved, and they now end with it. Undo gives them their own ends back.</source>
        <translation>Die Kampagne ist gespeichert, und die Links enden jetzt mit ihr. „Rückgängig“ gibt ihnen ihr eigenes Ende zurück.</translation>
    </message>
    <message>
        <source>Saved the channels</source>
        <translation>Kanäle gespeichert</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>&amp;Bericht</translation>
    </message>
    <message>
        <source>Re&amp;hearse</source>
        <translation>&amp;Probelauf</translation>
    </message>
    <message>
        <source>Save &amp;QR Codes…</source>
        <translation>&amp;QR-Codes speichern…</translation>
    </message>
    <message>
        <source>&amp;Export Links…</source>
        <translation>Links &amp;exportieren…</translation>
    </message>
    <message>
        <source>Copy to &amp;Workspace…</source>
        <translation>In &amp;Arbeitsbereich kopieren…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete (only with no links)</source>
        <translation>Löschen (nur ohne Links)</translation>
    </message>
    <message>
        <source>Loading the campaigns…</source>
        <translation>Kampagnen werden geladen…</translation>
    </message>
    <message>
        <source>The campaigns could not be loaded</source>
        <translation>Die Kampagnen konnten nicht geladen werden</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>No campaigns yet</source>
        <translation>Noch keine Kampagnen</translation>
    </message>
    <message>
        <source>A campaign gives its links one end, one fallback page and one report.</source>
        <translation>Eine Kampagne gibt ihren Links ein gemeinsames Ende, eine Ersatzseite und einen Bericht.</translation>
    </message>
    <message>
        <source>Plan a campaign</source>
        <translation>Kampagne planen</translation>
    </message>
    <message>
        <source>It could not be brought back</source>
        <translation>Sie ließ sich nicht wiederherstellen</translation>
    </message>
    <message>
        <source>Deleted “%1”</source>
        <translation>„%1“ gelöscht</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation>Es wurde nichts gelöscht</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Delete “%1” and its report?</source>
        <translation>„%1“ samt Bericht löschen?</translation>
    </message>
    <message>
        <source>This service cannot bring them back.</source>
        <translation>Dieser Dienst kann beides nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>A campaign gives its links one end and one report.</source>
        <translation>Eine Kampagne gibt ihren Links ein Ende und einen Bericht.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Re&amp;peat…</source>
        <translation>&amp;Wiederholen…</translation>
    </message>
    <message>
        <source>Try the rest again</source>
        <translation>Den Rest erneut versuchen</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>Freigabe</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ChangePanel</name>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Correct this to continue</source>
        <translation>Korrigieren Sie dies zuerst</translation>
    </message>
    <message>
        <source>Nothing would change</source>
        <translation>Es würde sich nichts ändern</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ChangePreview</name>
    <message>
        <source>Each link before and after</source>
        <translation>Jeder Link vorher und nachher</translation>
    </message>
    <message>
        <source>Leave this link out</source>
        <translation>Diesen Link auslassen</translation>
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
        <source>No link would change</source>
        <translation>Kein Link würde sich ändern</translation>
    </message>
    <message>
        <source>Each link that would shows here, before and after.</source>
        <translation>Jeder betroffene Link erscheint hier, vorher und nachher.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ChannelsPanel</name>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Add a channel</source>
        <translation>Neuer Kanal</translation>
    </message>
    <message>
        <source>A channel fills in a new link&apos;s UTM values. Links that exist keep theirs.</source>
        <translation>Ein Kanal füllt die UTM-Werte neuer Links aus. Bestehende Links behalten ihre Werte.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Alias ending</source>
        <translation>Alias-Endung</translation>
    </message>
    <message>
        <source>Remove this channel</source>
        <translation>Diesen Kanal entfernen</translation>
    </message>
    <message>
        <source>Nothing to save</source>
        <translation>Nichts zu speichern</translation>
    </message>
    <message>
        <source>Two channels have the alias ending “%1”.</source>
        <translation>Zwei Kanäle haben die Alias-Endung „%1“.</translation>
    </message>
    <message>
        <source>The channels have not been loaded yet</source>
        <translation>Die Kanäle sind noch nicht geladen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichert…</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ChartCard</name>
    <message>
        <source>Show or hide this series</source>
        <translation>Diese Reihe ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Drag to zoom</source>
        <translation>Zum Zoomen ziehen</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurück</translation>
    </message>
    <message>
        <source>Report on this stretch</source>
        <translation>Bericht zum Ausschnitt</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>The chart&apos;s figures</source>
        <translation>Die Zahlen des Diagramms</translation>
    </message>
    <message>
        <source>By hour</source>
        <translation>Stündlich</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ChartScene</name>
    <message>
        <source>No clicks in this time</source>
        <translation>Keine Klicks in dieser Zeit</translation>
    </message>
    <message>
        <source>Still running</source>
        <translation>Läuft noch</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ChipRow</name>
    <message>
        <source>Only %1 ×</source>
        <translation>Nur %1 ×</translation>
    </message>
    <message>
        <source>Compared with the period before ×</source>
        <translation>Verglichen mit dem Vorzeitraum ×</translation>
    </message>
    <message>
        <source>Compared with last year ×</source>
        <translation>Verglichen mit dem Vorjahr ×</translation>
    </message>
    <message>
        <source>Compared with %1 ×</source>
        <translation>Verglichen mit %1 ×</translation>
    </message>
    <message>
        <source>Compare with %1</source>
        <translation>Mit %1 vergleichen</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>„%1“ öffnen</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ClickChart</name>
    <message>
        <source>Chart of the clicks</source>
        <translation>Diagramm der Klicks</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Still running</source>
        <translation>Läuft noch</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ClockCard</name>
    <message>
        <source>Before launch</source>
        <translation>Vor Start</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>After the end</source>
        <translation>Nach Ende</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Pretend it is</source>
        <translation>Simulierte Zeit</translation>
    </message>
    <message>
        <source>Nothing here has a start, so the links are already live.</source>
        <translation>Hier hat nichts einen Beginn, die Links sind also schon aktiv.</translation>
    </message>
    <message>
        <source>Nothing here has an end.</source>
        <translation>Hier hat nichts ein Ende.</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>No such date</source>
        <translation>Datum ungültig</translation>
    </message>
    <message>
        <source>No such time</source>
        <translation>Zeit ungültig</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ComparePanel</name>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>By the calendar</source>
        <translation>Nach Kalender</translation>
    </message>
    <message>
        <source>By the hours since each one&apos;s launch</source>
        <translation>Nach Stunden seit dem jeweiligen Start</translation>
    </message>
    <message>
        <source>Take it out of the comparison</source>
        <translation>Aus dem Vergleich entfernen</translation>
    </message>
    <message>
        <source>Five are the most that a chart can tell apart.</source>
        <translation>Mehr als fünf sind im Diagramm nicht zu unterscheiden.</translation>
    </message>
    <message>
        <source>Add a campaign or a link</source>
        <translation>Kampagne oder Link hinzufügen</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Or show several side by side</source>
        <translation>Oder mehrere nebeneinander zeigen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The period before</source>
        <translation>Vorzeitraum</translation>
    </message>
    <message>
        <source>The same period last year</source>
        <translation>Gleicher Zeitraum im Vorjahr</translation>
    </message>
    <message>
        <source>%1, its original</source>
        <translation>%1, das Original</translation>
    </message>
    <message>
        <source>%1, from its launch</source>
        <translation>%1, ab dem Start</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ComposerPanel</name>
    <message>
        <source>Paste a web address</source>
        <translation>Webadresse einfügen</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Private code</source>
        <translation>Privater Code</translation>
    </message>
    <message>
        <source>A long random code that no one can guess</source>
        <translation>Ein langer Zufallscode, den niemand errät</translation>
    </message>
    <message>
        <source>Short link</source>
        <translation>Kurzlink</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Title, tags, start and fallback page</source>
        <translation>Titel, Tags, Beginn und Ersatzseite</translation>
    </message>
    <message>
        <source>Title and tags</source>
        <translation>Titel und Tags</translation>
    </message>
    <message>
        <source>Visitors never see it</source>
        <translation>Für Besucher unsichtbar</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>The campaign&apos;s, if it has one</source>
        <translation>Die der Kampagne, falls vorhanden</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Fallback page</source>
        <translation>Ersatzseite</translation>
    </message>
    <message>
        <source>UTM values</source>
        <translation>UTM-Werte</translation>
    </message>
    <message>
        <source>Edit link</source>
        <translation>Link bearbeiten</translation>
    </message>
    <message>
        <source>New links</source>
        <translation>Neue Links</translation>
    </message>
    <message>
        <source>New link</source>
        <translation>Neuer Link</translation>
    </message>
    <message>
        <source>Each channel&apos;s own</source>
        <translation>Je nach Kanal</translation>
    </message>
    <message>
        <source>your-alias</source>
        <translation>ihr-alias</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 Kanäle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>With the campaign</source>
        <translation>Mit der Kampagne</translation>
    </message>
    <message>
        <source>Tick several channels to get a tagged link for each</source>
        <translation>Wählen Sie mehrere Kanäle, um je einen Link mit UTM-Werten zu erhalten</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>Create and copy</source>
        <translation>Erstellen, kopieren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Send when online</source>
        <translation>Später senden</translation>
    </message>
    <message>
        <source>Saving the link…</source>
        <translation>Link wird gespeichert…</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domain</translation>
    </message>
    <message>
        <source>Title, tags and start</source>
        <translation>Titel, Tags und Start</translation>
    </message>
    <message>
        <source>Title, tags and fallback page</source>
        <translation>Titel, Tags und Ersatzseite</translation>
    </message>
    <message>
        <source>start dates</source>
        <translation>Starttermine</translation>
    </message>
    <message>
        <source>fallback pages</source>
        <translation>Ersatzseiten</translation>
    </message>
    <message>
        <source>private codes</source>
        <translation>private Codes</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::CopyPanel</name>
    <message>
        <source>Copy to workspace</source>
        <translation>In Arbeitsbereich kopieren</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>There</source>
        <translation>Dort</translation>
    </message>
    <message>
        <source>Give links that clash a random code</source>
        <translation>Bei Konflikt Zufallscode vergeben</translation>
    </message>
    <message>
        <source>What becomes of each link</source>
        <translation>Was aus jedem Link wird</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>None of them can be copied</source>
        <translation>Keiner davon lässt sich kopieren</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>Noch nicht bereit</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 kopieren</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::DamageNotice</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::DateField</name>
    <message>
        <source>Pick from a calendar</source>
        <translation>Im Kalender wählen</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::DestinationList</name>
    <message>
        <source>Where visitors go</source>
        <translation>Wo Besucher landen</translation>
    </message>
    <message>
        <source>Make this the only destination</source>
        <translation>Zum einzigen Ziel machen</translation>
    </message>
    <message>
        <source>Clicks by people, all time</source>
        <translation>Klicks von Personen, insgesamt</translation>
    </message>
    <message>
        <source>Ends the split. Any rules stay.</source>
        <translation>Beendet die Aufteilung. Regeln bleiben bestehen.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::DetailsPanel</name>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Open in browser</source>
        <translation>Im Browser</translation>
    </message>
    <message>
        <source>This visit counts as a test, not as a person.</source>
        <translation>Dieser Besuch zählt als Test, nicht als Person.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Short link</source>
        <translation>Kurzlink</translation>
    </message>
    <message>
        <source>Visitors land on</source>
        <translation>Besucher landen auf</translation>
    </message>
    <message>
        <source>Clicks per hour</source>
        <translation>Klicks pro Stunde</translation>
    </message>
    <message>
        <source>24 h</source>
        <translation>24 h</translation>
    </message>
    <message>
        <source>3 days</source>
        <translation>3 Tage</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 Tage</translation>
    </message>
    <message>
        <source>Visitors are told that it is no longer available</source>
        <translation>Besucher erfahren, dass er nicht mehr verfügbar ist</translation>
    </message>
    <message>
        <source>Loading the clicks…</source>
        <translation>Klicks werden geladen…</translation>
    </message>
    <message>
        <source>The clicks could not be loaded</source>
        <translation>Die Klicks konnten nicht geladen werden</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Clicks in all: %1</source>
        <translation>Klicks gesamt: %1</translation>
    </message>
    <message>
        <source>This service tells only a total, which may include bots.</source>
        <translation>Dieser Dienst nennt nur eine Summe, die Bots enthalten kann.</translation>
    </message>
    <message>
        <source>These figures are out of date. %1</source>
        <translation>Diese Zahlen sind veraltet. %1</translation>
    </message>
    <message>
        <source>These figures are %1.</source>
        <translation>Diese Zahlen sind %1.</translation>
    </message>
    <message>
        <source>No clicks yet. Each one shows here within seconds.</source>
        <translation>Noch keine Klicks. Jeder erscheint hier binnen Sekunden.</translation>
    </message>
    <message>
        <source>%1 time. All-time clicks by people: %2</source>
        <translation>Zeitzone %1. Klicks von Personen gesamt: %2</translation>
    </message>
    <message>
        <source>Has rules that only %1 shows</source>
        <translation>Hat Regeln, die nur %1 zeigt</translation>
    </message>
    <message>
        <source>%1 time. Daily visitors: %2 (%3). All-time clicks by people: %4</source>
        <translation>Ortszeit %1. Tagesbesucher: %2 (%3). Klicks von Personen insgesamt: %4</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Also answers to %1</source>
        <translation>Antwortet auch auf %1</translation>
    </message>
    <message>
        <source>Its limit of %1 is used up. Raise it to bring the link back.</source>
        <translation>Sein Limit von %1 ist aufgebraucht. Erhöhen Sie es, damit der Link wieder funktioniert.</translation>
    </message>
    <message>
        <source>Click limit: %1 of %2 left</source>
        <translation>Klicklimit: noch %1 von %2</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::DraftEdit</name>
    <message>
        <source>Paste a newsletter here, or type an SMS</source>
        <translation>Newsletter hier einfügen oder SMS tippen</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::DraftTable</name>
    <message>
        <source>Links and pictures in the draft</source>
        <translation>Links und Bilder im Entwurf</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::DraftsPage</name>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>The newsletter&apos;s HTML, or the SMS text</source>
        <translation>Newsletter-HTML oder SMS-Text</translation>
    </message>
    <message>
        <source>Shortened %1, and copied the draft</source>
        <translation>%1 gekürzt und den Entwurf kopiert</translation>
    </message>
    <message>
        <source>Changed the draft</source>
        <translation>Entwurf geändert</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Drafts (*.html *.htm *.eml *.txt)</source>
        <translation>Entwürfe (*.html *.htm *.eml *.txt)</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>%1 addresses are damaged. Select one to see how.</source>
        <translation>%1 Adressen sind beschädigt. Markieren Sie eine, um den Fehler zu sehen.</translation>
    </message>
    <message>
        <source>Mend all</source>
        <translation>Alle korrigieren</translation>
    </message>
    <message>
        <source>Made %1 of %2</source>
        <translation>Erstellt: %1 von %2</translation>
    </message>
    <message>
        <source>Reading the draft…</source>
        <translation>Entwurf wird gelesen…</translation>
    </message>
    <message>
        <source>No links in this draft</source>
        <translation>Keine Links in diesem Entwurf</translation>
    </message>
    <message>
        <source>If it should have some, copy its HTML in your mailer, or save it as a file.</source>
        <translation>Falls er welche haben sollte, kopieren Sie sein HTML im Mailing-Tool oder speichern Sie ihn als Datei.</translation>
    </message>
    <message>
        <source>Shorten a whole newsletter</source>
        <translation>Einen ganzen Newsletter kürzen</translation>
    </message>
    <message>
        <source>Paste, drop or open its HTML, a saved mail or an SMS. Its links are checked, and you get it back with tagged short ones.</source>
        <translation>Fügen Sie sein HTML, eine gespeicherte Mail oder eine SMS ein, oder ziehen Sie die Datei hierher. Die Links werden geprüft, und Sie erhalten den Entwurf mit Kurzlinks samt UTM-Werten zurück.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Check links</source>
        <translation>Links prüfen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Shorten %1 and copy</source>
        <translation>%1 kürzen und kopieren</translation>
    </message>
    <message>
        <source>The sample&apos;s shop is made up, so its pages are not checked.</source>
        <translation>Der Shop des Beispiels ist erfunden, daher werden seine Seiten nicht geprüft.</translation>
    </message>
    <message>
        <source>This is a part of a long draft. Select a link to go to it.</source>
        <translation>Das ist ein Ausschnitt eines langen Entwurfs. Markieren Sie einen Link, um zu ihm zu springen.</translation>
    </message>
    <message>
        <source>Copied the draft</source>
        <translation>Entwurf kopiert</translation>
    </message>
    <message>
        <source>Look at the list&apos;s results before you send it.</source>
        <translation>Sehen Sie sich vor dem Versand die Ergebnisse in der Liste an.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Not shortened yet: %1.</source>
        <translation>Noch nicht gekürzt: %1.</translation>
    </message>
    <message>
        <source>%1 with short links</source>
        <translation>%1 mit Kurzlinks</translation>
    </message>
    <message>
        <source>This mail&apos;s HTML is in several pieces, and only the first was copied. To keep them all, save it.</source>
        <translation>Das HTML dieser Mail besteht aus mehreren Teilen, und nur der erste wurde kopiert. Speichern Sie die Mail, um alle zu behalten.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Do not send it yet. Failed the check: %1.</source>
        <translation>Bitte noch nicht versenden. Bei der Prüfung durchgefallen: %1.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::FigureCard</name>
    <message>
        <source>%1, from %2: %3</source>
        <translation>%1, ab %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The busiest hour of each weekday</source>
        <translation>Die stärkste Stunde jedes Wochentags</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::FileSaver</name>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>CSV file</source>
        <translation>CSV-Datei</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Es wurde nichts gespeichert</translation>
    </message>
    <message>
        <source>The name must end in .%1.</source>
        <translation>Der Name muss auf .%1 enden.</translation>
    </message>
    <message>
        <source> or .</source>
        <translation> oder .</translation>
    </message>
    <message>
        <source>Save in</source>
        <translation>Speichern in</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>HTML page</source>
        <translation>HTML-Seite</translation>
    </message>
    <message>
        <source>Saved mail</source>
        <translation>Gespeicherte Mail</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>PowerPoint deck</source>
        <translation>PowerPoint-Präsentation</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::FilterBar</name>
    <message>
        <source>Search links</source>
        <translation>Links suchen</translation>
    </message>
    <message>
        <source>All campaigns</source>
        <translation>Alle Kampagnen</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Alle Status</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Alle Tags</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Any channel</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>Any owner</source>
        <translation>Alle Personen</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Any end</source>
        <translation>Jedes Ende</translation>
    </message>
    <message>
        <source>Ends soon (24 h)</source>
        <translation>Endet bald (24 h)</translation>
    </message>
    <message>
        <source>Ends within 7 days</source>
        <translation>Endet binnen 7 Tagen</translation>
    </message>
    <message>
        <source>Ends within 30 days</source>
        <translation>Endet binnen 30 Tagen</translation>
    </message>
    <message>
        <source>This service is too old to filter by channel, owner or end.</source>
        <translation>Dieser Dienst ist zu alt, um nach Kanal, Person oder Ende zu filtern.</translation>
    </message>
    <message>
        <source>owners</source>
        <translation>Angabe, wer einen Link erstellt hat</translation>
    </message>
    <message>
        <source>The choices could not be loaded. %1</source>
        <translation>Die Auswahl ließ sich nicht laden. %1</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::FindingCard</name>
    <message>
        <source>Apply to the real link</source>
        <translation>Echten Link ändern</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>Akzeptieren…</translation>
    </message>
    <message>
        <source>Say why it is fine, and press Enter</source>
        <translation>Kurz begründen, dann Eingabetaste</translation>
    </message>
    <message>
        <source>Why it is accepted</source>
        <translation>Grund für das Akzeptieren</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::FormPanel</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Confirm this with the button</source>
        <translation>Mit der Schaltfläche bestätigen</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Linkdesk &amp;Manual</source>
        <translation>Linkdesk-&amp;Handbuch</translation>
    </message>
    <message>
        <source>Copy &amp;Diagnostics</source>
        <translation>&amp;Diagnosedaten kopieren</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnosedaten</translation>
    </message>
    <message>
        <source>This is now on the clipboard. It has no keys, addresses or links.</source>
        <translation>Dies liegt jetzt in der Zwischenablage. Es enthält keine Schlüssel, Adressen oder Links.</translation>
    </message>
    <message>
        <source>&amp;About Linkdesk</source>
        <translation>Über &amp;Linkdesk</translation>
    </message>
    <message>
        <source>About Linkdesk</source>
        <translation>Über Linkdesk</translation>
    </message>
    <message>
        <source>Linkdesk %1</source>
        <translation>Linkdesk %1</translation>
    </message>
    <message>
        <source>Short links for campaigns.
Free software under the GNU GPL, version 3. Built with Qt %1.</source>
        <translation>Kurzlinks für Kampagnen.
Freie Software unter der GNU GPL, Version 3. Erstellt mit Qt %1.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>History of /%1</source>
        <translation>Verlauf von /%1</translation>
    </message>
    <message>
        <source>Loading the history…</source>
        <translation>Verlauf wird geladen…</translation>
    </message>
    <message>
        <source>The history could not be loaded</source>
        <translation>Der Verlauf konnte nicht geladen werden</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Revert this change</source>
        <translation>Diese Änderung zurücknehmen</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ImportAdvice</name>
    <message>
        <source>An earlier version told some of these rows apart only by their order. Are the rows still in that order, with any new ones last? Afterwards, go on working in the sheet with the short links.</source>
        <translation>Eine frühere Version hat einige dieser Zeilen nur an ihrer Reihenfolge unterschieden. Stehen sie noch in dieser Reihenfolge, neue Zeilen zuletzt? Arbeiten Sie danach in der Tabelle mit den Kurzlinks weiter.</translation>
    </message>
    <message>
        <source>Yes, keep the links</source>
        <translation>Ja, Links behalten</translation>
    </message>
    <message>
        <source>No, make new ones</source>
        <translation>Nein, neue erstellen</translation>
    </message>
    <message>
        <source>Several sheets have addresses: %1. Which is meant?</source>
        <translation>Mehrere Blätter enthalten Adressen: %1. Welches ist gemeint?</translation>
    </message>
    <message>
        <source>%1 On the right, say which column holds what.</source>
        <translation>%1 Wählen Sie rechts, welche Spalte was enthält.</translation>
    </message>
    <message>
        <source>Some dates can be read two ways. Which comes first?</source>
        <translation>Einige Datumsangaben sind mehrdeutig. Was steht zuerst?</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>Der Tag</translation>
    </message>
    <message>
        <source>The month</source>
        <translation>Der Monat</translation>
    </message>
    <message>
        <source>Yes, read it</source>
        <translation>Ja, lesen</translation>
    </message>
    <message>
        <source>No, it is a note</source>
        <translation>Nein, eine Notiz</translation>
    </message>
    <message>
        <source>“%1” would be a new campaign. Is “%2” meant?</source>
        <translation>„%1“ wäre eine neue Kampagne. Meinen Sie „%2“?</translation>
    </message>
    <message>
        <source>“%1” would be a new channel. Is “%2” meant?</source>
        <translation>„%1“ wäre ein neuer Kanal. Ist „%2“ gemeint?</translation>
    </message>
    <message>
        <source>Yes, use that</source>
        <translation>Ja, übernehmen</translation>
    </message>
    <message>
        <source>No, it is new</source>
        <translation>Nein, ist neu</translation>
    </message>
    <message>
        <source>Bring them over paused</source>
        <translation>Pausiert übernehmen</translation>
    </message>
    <message>
        <source>Open them to everyone</source>
        <translation>Für alle öffnen</translation>
    </message>
    <message>
        <source>Leave them</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>The channels were not saved</source>
        <translation>Die Kanäle wurden nicht gespeichert</translation>
    </message>
    <message>
        <source>These are links of this workspace. An import leaves those that exist as they are.</source>
        <translation>Das sind Links dieses Arbeitsbereichs. Ein Import lässt vorhandene unverändert.</translation>
    </message>
    <message>
        <source>Update the links that exist</source>
        <translation>Vorhandene Links aktualisieren</translation>
    </message>
    <message>
        <source>Damaged addresses that can be mended: %1.</source>
        <translation>Beschädigte Adressen, die sich reparieren lassen: %1.</translation>
    </message>
    <message>
        <source>Mend them</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>These channels have no UTM values: %1. Their names can become their source and medium, for the whole team. Or set others under Campaigns.</source>
        <translation>Diese Kanäle haben keine UTM-Werte: %1. Ihre Namen können für das ganze Team Quelle und Medium werden. Andere Werte legen Sie unter „Kampagnen“ fest.</translation>
    </message>
    <message>
        <source>Use their names</source>
        <translation>Namen verwenden</translation>
    </message>
    <message>
        <source>Past clicks stay behind. Links that are in print lead here once their domain points at this service, which a shared one such as bit.ly cannot.</source>
        <translation>Bisherige Klicks bleiben zurück. Gedruckte Links führen hierher, sobald ihre Domain auf diesen Dienst zeigt. Mit einer geteilten Domain wie bit.ly geht das nicht.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source> and %1 more</source>
        <translation> und %1 weitere</translation>
    </message>
    <message>
        <source>New campaigns: %1.</source>
        <translation>Neue Kampagnen: %1.</translation>
    </message>
    <message>
        <source>Links with a password, or with rules that Linkdesk lacks: %1. Those stay behind, so everyone would reach the page.</source>
        <translation>Links mit Passwort oder mit Regeln, die Linkdesk nicht kennt: %1. Diese bleiben zurück, also käme jeder auf die Seite.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ImportPage</name>
    <message>
        <source>Start over</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Back to the links</source>
        <translation>Zurück zu den Links</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Only rows with a problem</source>
        <translation>Nur Zeilen mit Problem</translation>
    </message>
    <message>
        <source>Spreadsheets (*.xlsx *.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.xlsx *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>The clipboard has no text</source>
        <translation>Die Zwischenablage enthält keinen Text</translation>
    </message>
    <message>
        <source>Copy the cells in your spreadsheet first.</source>
        <translation>Kopieren Sie zuerst die Zellen in Ihrer Tabelle.</translation>
    </message>
    <message>
        <source>%1 with short links</source>
        <translation>%1 mit Kurzlinks</translation>
    </message>
    <message>
        <source>Checking the rows…</source>
        <translation>Zeilen werden geprüft…</translation>
    </message>
    <message>
        <source>Rows with a short link: %1 of %2.</source>
        <translation>Zeilen mit Kurzlink: %1 von %2.</translation>
    </message>
    <message>
        <source>New: %1.</source>
        <translation>Neu: %1.</translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation>Schon vorhanden: %1.</translation>
    </message>
    <message>
        <source>Double-click a cell to change it.</source>
        <translation>Zum Ändern auf eine Zelle doppelklicken.</translation>
    </message>
    <message>
        <source>Left out until mended: %1. Double-click an error to mend it.</source>
        <translation>Bis zur Korrektur ausgelassen: %1. Zum Beheben auf einen Fehler doppelklicken.</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>Eingefügte Zellen</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>Zellen einfügen</translation>
    </message>
    <message>
        <source>Reading the sheet…</source>
        <translation>Tabelle wird gelesen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Make links from a spreadsheet</source>
        <translation>Links aus einer Tabelle erstellen</translation>
    </message>
    <message>
        <source>This cannot be read</source>
        <translation>Das lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Bring my links over</source>
        <translation>Meine Links herüberholen</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>From a sheet…</source>
        <translation>Aus einer Tabelle…</translation>
    </message>
    <message>
        <source>Connect a shortener…</source>
        <translation>Kurzlink-Dienst verbinden…</translation>
    </message>
    <message>
        <source>The links could not be fetched</source>
        <translation>Die Links konnten nicht abgerufen werden</translation>
    </message>
    <message>
        <source>They come into “%1” with their codes. You see every clash first, and nothing changes where they are now.</source>
        <translation>Sie kommen mit ihren Codes nach „%1“. Jeden Konflikt sehen Sie vorher, und wo sie jetzt sind, ändert sich nichts.</translation>
    </message>
    <message>
        <source>Bring my links over…</source>
        <translation>Meine Links herüberholen…</translation>
    </message>
    <message>
        <source>Updated: %1. Unchanged: %2. Not updated: %3.</source>
        <translation>Aktualisiert: %1. Unverändert: %2. Nicht aktualisiert: %3.</translation>
    </message>
    <message>
        <source>To change: %1.</source>
        <translation>Zu ändern: %1.</translation>
    </message>
    <message>
        <source>Unchanged: %1.</source>
        <translation>Unverändert: %1.</translation>
    </message>
    <message>
        <source>Drop a CSV or Excel file here, or paste its cells. One column of addresses is enough.
Columns such as Alias, Title, Campaign, Channel, utm_source or Expires are read too, and so are exports from Bitly, Dub and Shlink.</source>
        <translation>Legen Sie eine CSV- oder Excel-Datei hier ab oder fügen Sie ihre Zellen ein. Eine Spalte mit Adressen genügt.
Gelesen werden auch Spalten wie Alias, Titel, Kampagne, Kanal, utm_source oder Ende sowie Exporte von Bitly, Dub und Shlink.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ImportTable</name>
    <message>
        <source>Rows to import</source>
        <translation>Zu importierende Zeilen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ItemDetails</name>
    <message>
        <source>Type its address, and press Enter</source>
        <translation>Adresse eingeben und Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>No short link was made</source>
        <translation>Es wurde kein Kurzlink erstellt</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ItemList</name>
    <message>
        <source>Dismiss: %1</source>
        <translation>Ausblenden: %1</translation>
    </message>
    <message>
        <source>Dismiss until it gets worse</source>
        <translation>Ausblenden, bis es schlimmer wird</translation>
    </message>
    <message>
        <source>Show more (%1)</source>
        <translation>Mehr anzeigen (%1)</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::KeysCard</name>
    <message>
        <source>Viewer: reads</source>
        <translation>Betrachter: liest</translation>
    </message>
    <message>
        <source>Editor: also makes links</source>
        <translation>Bearbeiter: erstellt Links</translation>
    </message>
    <message>
        <source>Admin: also manages keys</source>
        <translation>Admin: verwaltet Schlüssel</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>Keys of “%1”</source>
        <translation>Schlüssel von „%1“</translation>
    </message>
    <message>
        <source>%1. This is the key in use here.</source>
        <translation>%1. Dieser Schlüssel wird hier verwendet.</translation>
    </message>
    <message>
        <source>Revoke for good</source>
        <translation>Endgültig widerrufen</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Copy a new key</source>
        <translation>Neuen Schlüssel kopieren</translation>
    </message>
    <message>
        <source>Colleague or program</source>
        <translation>Person oder Programm</translation>
    </message>
    <message>
        <source>People and keys of “%1”</source>
        <translation>Personen und Schlüssel von „%1“</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::LandingBox</name>
    <message>
        <source>%1: /%2 lands on</source>
        <translation>%1: /%2 landet auf</translation>
    </message>
    <message>
        <source>%1 lands on</source>
        <translation>%1 landet auf</translation>
    </message>
    <message>
        <source>Visitors land on</source>
        <translation>Besucher landen auf</translation>
    </message>
    <message>
        <source>Visitors whom no rule or variant takes land on</source>
        <translation>Besucher ohne passende Regel oder Variante landen auf</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::LinkBrowser</name>
    <message>
        <source>%1 selected</source>
        <translation>%1 markiert</translation>
    </message>
    <message>
        <source>New link</source>
        <translation>Neuer Link</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>This list is out of date. %1</source>
        <translation>Diese Liste ist veraltet. %1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>The list stops after %1. Search, filter or sort to reach the others.</source>
        <translation>Die Liste endet nach %1. Die übrigen finden Sie durch Suchen, Filtern oder Sortieren.</translation>
    </message>
    <message>
        <source>Loading the links…</source>
        <translation>Links werden geladen…</translation>
    </message>
    <message>
        <source>The links could not be loaded</source>
        <translation>Die Links konnten nicht geladen werden</translation>
    </message>
    <message>
        <source>No links in this campaign yet</source>
        <translation>Noch keine Links in dieser Kampagne</translation>
    </message>
    <message>
        <source>Show all links</source>
        <translation>Alle Links zeigen</translation>
    </message>
    <message>
        <source>No link matches</source>
        <translation>Kein passender Link</translation>
    </message>
    <message>
        <source>No links yet</source>
        <translation>Noch keine Links</translation>
    </message>
    <message>
        <source>Those that your colleagues make will show here.</source>
        <translation>Hier erscheinen die Links, die Ihr Team erstellt.</translation>
    </message>
    <message>
        <source>Paste a web address into a new link and press Enter.</source>
        <translation>Fügen Sie eine Webadresse in einen neuen Link ein und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>Make a link</source>
        <translation>Link erstellen</translation>
    </message>
    <message>
        <source>Look at sample data</source>
        <translation>Beispieldaten ansehen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Search looks in the short link, the title, the tags and the destination.</source>
        <translation>Gesucht wird in Kurzlink, Titel, Tags und Ziel.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::LinkExporter</name>
    <message>
        <source>This is sample data. Its links work only on this computer, and are not kept.</source>
        <translation>Dies sind Beispieldaten. Die Links funktionieren nur auf diesem Computer und bleiben nicht erhalten.</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>%1 kopiert</translation>
    </message>
    <message>
        <source>Its clicks count as tests, so use it only in proofs. %1</source>
        <translation>Klicks darauf zählen als Tests. Verwenden Sie ihn nur im Testversand. %1</translation>
    </message>
    <message>
        <source>No browser could be started</source>
        <translation>Es ließ sich kein Browser starten</translation>
    </message>
    <message>
        <source>Copy the link, and paste it into one.</source>
        <translation>Kopieren Sie den Link und fügen Sie ihn im Browser ein.</translation>
    </message>
    <message>
        <source>Copied the QR code of /%1</source>
        <translation>QR-Code von /%1 kopiert</translation>
    </message>
    <message>
        <source>QR codes</source>
        <translation>QR-Codes</translation>
    </message>
    <message>
        <source>QR codes for %1</source>
        <translation>QR-Codes für %1</translation>
    </message>
    <message>
        <source>Saving QR codes…</source>
        <translation>QR-Codes werden gespeichert…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Export von %1 läuft…</translation>
    </message>
    <message>
        <source>It is from the offline copy.</source>
        <translation>Die Daten stammen aus der Offline-Kopie.</translation>
    </message>
    <message>
        <source>Fetching the links…</source>
        <translation>Links werden abgerufen…</translation>
    </message>
    <message>
        <source>There are no links</source>
        <translation>Es gibt keine Links</translation>
    </message>
    <message>
        <source>The links could not be fetched</source>
        <translation>Die Links konnten nicht abgerufen werden</translation>
    </message>
    <message>
        <source>Nothing was copied</source>
        <translation>Nichts wurde kopiert</translation>
    </message>
    <message>
        <source>A QR code would not scan</source>
        <translation>Ein QR-Code ließe sich nicht scannen</translation>
    </message>
    <message>
        <source>%1 Change the look with “Design QR Code…” in the Link menu.</source>
        <translation>%1 Ändern Sie das Aussehen mit „QR-Code gestalten…“ im Menü „Link“.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::LinkMenu</name>
    <message>
        <source>&amp;Copy Short Link</source>
        <translation>&amp;Kurzlink kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Test Link</source>
        <translation>&amp;Testlink kopieren</translation>
    </message>
    <message>
        <source>&amp;Open in Browser</source>
        <translation>&amp;Im Browser öffnen</translation>
    </message>
    <message>
        <source>Copy &amp;QR Code</source>
        <translation>&amp;QR-Code kopieren</translation>
    </message>
    <message>
        <source>&amp;Save QR Code…</source>
        <translation>QR-Code &amp;speichern…</translation>
    </message>
    <message>
        <source>Copy to &amp;Workspace…</source>
        <translation>In &amp;Arbeitsbereich kopieren…</translation>
    </message>
    <message>
        <source>Rehe&amp;arse</source>
        <translation>&amp;Probelauf</translation>
    </message>
    <message>
        <source>Report or Co&amp;mpare</source>
        <translation>Be&amp;richt oder Vergleich</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;usieren</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>pausing</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>history</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>test links</source>
        <translation>Testlinks</translation>
    </message>
    <message>
        <source>&amp;Find and Replace…</source>
        <translation>Suchen und &amp;ersetzen…</translation>
    </message>
    <message>
        <source>Undo the &amp;Last Bulk Change</source>
        <translation>Letzte Sa&amp;mmeländerung rückgängig machen</translation>
    </message>
    <message>
        <source>Desi&amp;gn QR Code…</source>
        <translation>QR-Code &amp;gestalten…</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::LinkTable</name>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::LinksPage</name>
    <message>
        <source>Saved %1, to be sent later</source>
        <translation>%1 zum späteren Senden gespeichert</translation>
    </message>
    <message>
        <source>There is no short link to copy until then.</source>
        <translation>Bis dahin gibt es keinen Kurzlink zum Kopieren.</translation>
    </message>
    <message>
        <source>Discarded a link</source>
        <translation>Link verworfen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>/%1 has been sent, and works now</source>
        <translation>/%1 wurde gesendet und funktioniert jetzt</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>This link is still being saved</source>
        <translation>Dieser Link wird noch gespeichert</translation>
    </message>
    <message>
        <source>Your key can only read</source>
        <translation>Ihr Schlüssel darf nur lesen</translation>
    </message>
    <message>
        <source>Ask an admin for an editor&apos;s key.</source>
        <translation>Bitten Sie einen Admin um einen Bearbeiter-Schlüssel.</translation>
    </message>
    <message>
        <source>The link could not be loaded</source>
        <translation>Der Link konnte nicht geladen werden</translation>
    </message>
    <message>
        <source>Saved /%1</source>
        <translation>/%1 gespeichert</translation>
    </message>
    <message>
        <source>Nothing was done</source>
        <translation>Es wurde nichts geändert</translation>
    </message>
    <message>
        <source>Links have been added since you selected all. Select them again.</source>
        <translation>Seit Sie alle ausgewählt haben, sind Links hinzugekommen. Wählen Sie sie erneut aus.</translation>
    </message>
    <message>
        <source>Saved the change, to be sent</source>
        <translation>Änderung zum Senden gespeichert</translation>
    </message>
    <message>
        <source>If the link has gone out already, it is changed there.</source>
        <translation>Ist der Link schon gesendet, wird er dort geändert.</translation>
    </message>
    <message>
        <source>Delete %1 for good?</source>
        <translation>%1 endgültig löschen?</translation>
    </message>
    <message>
        <source>%1 cannot bring a link or its clicks back.</source>
        <translation>%1 kann weder einen Link noch seine Klicks zurückholen.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>/%1: %2</source>
        <translation>/%1: %2</translation>
    </message>
    <message>
        <source>That is too many links at once</source>
        <translation>Das sind zu viele Links auf einmal</translation>
    </message>
    <message>
        <source>Search for the old address first. Up to %1 can be changed together.</source>
        <translation>Suchen Sie zuerst nach der alten Adresse. Bis zu %1 lassen sich gemeinsam ändern.</translation>
    </message>
    <message>
        <source>Your unsaved changes to /%1 are back</source>
        <translation>Ihre ungespeicherten Änderungen an /%1 sind wieder da</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::LookPanel</name>
    <message>
        <source>How exports look</source>
        <translation>Design der Exporte</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Also chart bots, tests and late visitors</source>
        <translation>Auch Bots, Tests und Nachzügler zeigen</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Pick…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Preview of the slide</source>
        <translation>Vorschau der Folie</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>Akzentfarbe</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>Type six hex digits, such as #c8102e</source>
        <translation>Sechs Hex-Ziffern eingeben, etwa #c8102e</translation>
    </message>
    <message>
        <source>This is hard to see on white.</source>
        <translation>Das ist auf Weiß schwer zu erkennen.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::MainWindow</name>
    <message>
        <source>%1 – Linkdesk</source>
        <translation>%1 – Linkdesk</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Link</source>
        <translation>&amp;Neuer Link</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Open Sample &amp;Data</source>
        <translation>Beispiel&amp;daten öffnen</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>&amp;Link</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Links</source>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>&amp;Campaigns</source>
        <translation>&amp;Kampagnen</translation>
    </message>
    <message>
        <source>Re&amp;ports</source>
        <translation>&amp;Berichte</translation>
    </message>
    <message>
        <source>Re&amp;hearsal</source>
        <translation>&amp;Probelauf</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>&amp;Aktualisieren</translation>
    </message>
    <message>
        <source>S&amp;ort By</source>
        <translation>S&amp;ortieren nach</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>&amp;Ende</translation>
    </message>
    <message>
        <source>&amp;Clicks</source>
        <translation>&amp;Klicks</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Bring My Links Over…</source>
        <translation>Meine Links &amp;herüberholen…</translation>
    </message>
    <message>
        <source>&amp;Add a Service…</source>
        <translation>Dienst hinzu&amp;fügen…</translation>
    </message>
    <message>
        <source>&amp;Open a Draft…</source>
        <translation>En&amp;twurf öffnen…</translation>
    </message>
    <message>
        <source>&amp;Drafts</source>
        <translation>&amp;Entwürfe</translation>
    </message>
    <message>
        <source>Links are still being changed</source>
        <translation>Es werden noch Links geändert</translation>
    </message>
    <message>
        <source>If you quit now, up to %1 will stay unchanged, and there is no Undo for the others.</source>
        <translation>Wenn Sie jetzt beenden, bleibt die Änderung für bis zu %1 aus, und für die übrigen gibt es kein Rückgängig.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translation>He&amp;ute</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Linkdesk Manual</source>
        <translation>Linkdesk-Handbuch</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::MomentEditor</name>
    <message>
        <source>Ends</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Heute Nacht</translation>
    </message>
    <message>
        <source>Tomorrow night</source>
        <translation>Morgen Nacht</translation>
    </message>
    <message>
        <source>In 7 days</source>
        <translation>In 7 Tagen</translation>
    </message>
    <message>
        <source>In 30 days</source>
        <translation>In 30 Tagen</translation>
    </message>
    <message>
        <source>At the end of the month</source>
        <translation>Am Monatsende</translation>
    </message>
    <message>
        <source>On a date…</source>
        <translation>Datum wählen…</translation>
    </message>
    <message>
        <source>End date</source>
        <translation>Enddatum</translation>
    </message>
    <message>
        <source>Start date</source>
        <translation>Startdatum</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Endzeit</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Startzeit</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::OutboxPanel</name>
    <message>
        <source>Not sent yet</source>
        <translation>Noch nicht gesendet</translation>
    </message>
    <message>
        <source>These links do not work yet. Each is sent by itself once the service can take it, after a restart too.</source>
        <translation>Diese Links funktionieren noch nicht. Jeder wird automatisch gesendet, sobald der Dienst ihn annehmen kann, auch nach einem Neustart.</translation>
    </message>
    <message>
        <source>Alias: %1</source>
        <translation>Alias: %1</translation>
    </message>
    <message>
        <source>With a random code</source>
        <translation>Mit Zufallscode</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::PhonePanel</name>
    <message>
        <source>Try on my phone</source>
        <translation>Am Handy testen</translation>
    </message>
    <message>
        <source>Network that your phone is on</source>
        <translation>Netzwerk, in dem Ihr Handy ist</translation>
    </message>
    <message>
        <source>Scan a QR code, and your phone opens a rehearsed link at the pretended time. For 15 minutes, anyone on the same network can visit these links. They can reach nothing else in Linkdesk.</source>
        <translation>Scannen Sie einen QR-Code, und Ihr Handy öffnet einen Link des Probelaufs zur eingestellten Zeit. 15 Minuten lang können alle im selben Netzwerk diese Links besuchen. Sonst erreichen sie nichts in Linkdesk.</translation>
    </message>
    <message>
        <source>Scan it with the phone&apos;s camera. Select another link in the list for its code.</source>
        <translation>Scannen Sie ihn mit der Handykamera. Wählen Sie in der Liste einen anderen Link, um dessen Code zu sehen.</translation>
    </message>
    <message>
        <source>This computer is on no private network. Connect it to the same Wi-Fi as your phone, or to the phone&apos;s hotspot. A rehearsal is never opened on a public address.</source>
        <translation>Dieser Computer ist in keinem privaten Netzwerk. Verbinden Sie ihn mit demselben WLAN wie Ihr Handy oder mit dessen Hotspot. Auf einer öffentlichen Adresse wird ein Probelauf nie geöffnet.</translation>
    </message>
    <message>
        <source>Your firewall may now ask whether Linkdesk may accept connections. Allow it for private networks. If you cancel, Windows blocks Linkdesk until that is changed in the firewall&apos;s settings.</source>
        <translation>Ihre Firewall fragt gleich vielleicht, ob Linkdesk Verbindungen annehmen darf. Erlauben Sie es für private Netzwerke. Wenn Sie abbrechen, sperrt Windows Linkdesk, bis das in den Firewall-Einstellungen geändert wird.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Start for 15 minutes</source>
        <translation>Für 15 Minuten starten</translation>
    </message>
    <message>
        <source>Time left: %1 min</source>
        <translation>Restzeit: %1 Min.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::QrButton</name>
    <message>
        <source>Design the QR code</source>
        <translation>QR-Code gestalten</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::QrPanel</name>
    <message>
        <source>Pick…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Optional, such as “Scan for the offer”</source>
        <translation>Optional, etwa „Zum Angebot“</translation>
    </message>
    <message>
        <source>Save for every link of its campaign</source>
        <translation>Für alle Links der Kampagne speichern</translation>
    </message>
    <message>
        <source>Preview of the QR code</source>
        <translation>Vorschau des QR-Codes</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Logo auswählen</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Logo entfernen</translation>
    </message>
    <message>
        <source>The logo&apos;s share of the code&apos;s width</source>
        <translation>Anteil des Logos an der Breite des Codes</translation>
    </message>
    <message>
        <source>Printed width</source>
        <translation>Druckbreite</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>QR code of /%1</source>
        <translation>QR-Code von /%1</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>Save %1 codes…</source>
        <translation>%1 Codes speichern…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Every link&apos;s code gets this caption, until you change it</source>
        <translation>Jeder Code erhält diesen Text, bis Sie ihn ändern</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::QrView</name>
    <message>
        <source>QR code of %1</source>
        <translation>QR-Code für %1</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::RangeBar</name>
    <message>
        <source>Step</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>By hour</source>
        <translation>Stündlich</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Custom dates…</source>
        <translation>Freie Auswahl…</translation>
    </message>
    <message>
        <source>The last day lies before the first. The report still has the dates from before.</source>
        <translation>Der letzte Tag liegt vor dem ersten. Der Bericht zeigt noch den bisherigen Zeitraum.</translation>
    </message>
    <message>
        <source>That is not a date yet. The report still has the dates from before.</source>
        <translation>Das ist noch kein Datum. Der Bericht zeigt noch den bisherigen Zeitraum.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>By quarter hour</source>
        <translation>Viertelstündlich</translation>
    </message>
    <message>
        <source>By week</source>
        <translation>Wöchentlich</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>Monatlich</translation>
    </message>
    <message>
        <source>The chart&apos;s step. Automatic takes one that suits the range.</source>
        <translation>Das Intervall des Diagramms. „Automatisch“ wählt eines, das zum Zeitraum passt.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ReadingPanel</name>
    <message>
        <source>How it is read</source>
        <translation>So wird gelesen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>UTF-16, big-endian</source>
        <translation>UTF-16, Big-Endian</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>Westlich (Windows-1252)</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Senkrechtstrich</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Detect the order</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Day first: 30/11</source>
        <translation>Tag zuerst: 30/11</translation>
    </message>
    <message>
        <source>Month first: 11/30</source>
        <translation>Monat zuerst: 11/30</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>Which column holds what</source>
        <translation>Welche Spalte was enthält</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Alias</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Fallback page</source>
        <translation>Ersatzseite</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Privat</translation>
    </message>
    <message>
        <source>There are none</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Import the rest</source>
        <translation>Rest importieren</translation>
    </message>
    <message>
        <source>Save with short links…</source>
        <translation>Mit Kurzlinks speichern…</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Get the short links</source>
        <translation>Kurzlinks abrufen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domain</translation>
    </message>
    <message>
        <source>Keep codes that are in print</source>
        <translation>Gedruckte Codes behalten</translation>
    </message>
    <message>
        <source>Each link keeps its code, title, campaign, tags and dates. To mend a clash, double-click its short link and give it another code.

Doing this again adds only the links that are missing.</source>
        <translation>Jeder Link behält Code, Titel, Kampagne, Tags und Termine. Um einen Konflikt zu lösen, doppelklicken Sie auf seinen Kurzlink und geben ihm einen anderen Code.

Eine Wiederholung ergänzt nur die fehlenden Links.</translation>
    </message>
    <message>
        <source>What comes along</source>
        <translation>Was mitkommt</translation>
    </message>
    <message>
        <source>Update the links that exist</source>
        <translation>Vorhandene Links aktualisieren</translation>
    </message>
    <message>
        <source>As each row says</source>
        <translation>Wie in der Zeile</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Western (Mac Roman)</source>
        <translation>Westlich (Mac Roman)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Mitteleuropäisch (Windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Kyrillisch (Windows-1251)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Japanisch (Shift JIS)</translation>
    </message>
    <message>
        <source>Chinese (GB18030)</source>
        <translation>Chinesisch (GB18030)</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Endzeit</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Startzeit</translation>
    </message>
    <message>
        <source>Short link</source>
        <translation>Kurzlink</translation>
    </message>
    <message>
        <source>Custom link</source>
        <translation>Eigener Link</translation>
    </message>
    <message>
        <source>More fields</source>
        <translation>Weitere Felder</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>%1 aktualisieren</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Update the rest</source>
        <translation>Rest aktualisieren</translation>
    </message>
    <message>
        <source>Save with the results…</source>
        <translation>Mit Ergebnissen speichern…</translation>
    </message>
    <message>
        <source>For all rows</source>
        <translation>Für alle Zeilen</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>UTM query</source>
        <translation>UTM-Teil</translation>
    </message>
    <message>
        <source>Also answers to</source>
        <translation>Antwortet auch auf</translation>
    </message>
    <message>
        <source>Click limit</source>
        <translation>Klicklimit</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::RehearsalPage</name>
    <message>
        <source>Changed the real /%1</source>
        <translation>Echter Link /%1 geändert</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Es wurde nichts geändert</translation>
    </message>
    <message>
        <source>Rehearsed links</source>
        <translation>Links im Probelauf</translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>What is rehearsed</source>
        <translation>Umfang des Probelaufs</translation>
    </message>
    <message>
        <source>All links</source>
        <translation>Alle Links</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Check all links</source>
        <translation>Alle prüfen</translation>
    </message>
    <message>
        <source>The stand-in landing page is on: a browser that opens a link at %1 sees it instead of the real page. Checks still go to the real one.</source>
        <translation>Die Platzhalterseite ist an: Ein Browser, der einen Link unter %1 öffnet, zeigt sie statt der echten Seite. Prüfungen gehen weiter an die echte.</translation>
    </message>
    <message>
        <source>Copying the links…</source>
        <translation>Links werden kopiert…</translation>
    </message>
    <message>
        <source>The rehearsal could not start</source>
        <translation>Der Probelauf konnte nicht starten</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>No links to rehearse</source>
        <translation>Keine Links für einen Probelauf</translation>
    </message>
    <message>
        <source>Make some under Links. Here you can then try them at any date, and check where they land.</source>
        <translation>Erstellen Sie welche unter „Links“. Hier können Sie sie dann zu jedem Datum testen und prüfen, wo sie landen.</translation>
    </message>
    <message>
        <source>Checked %1 of %2, as at the launch</source>
        <translation>%1 von %2 geprüft, wie zum Start</translation>
    </message>
    <message>
        <source>Link check of %1</source>
        <translation>Linkprüfung für %1</translation>
    </message>
    <message>
        <source>Not checked as they are now: %1.</source>
        <translation>Im jetzigen Stand nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>A copy of %1 runs at %2. Visits to it stay out of your reports.</source>
        <translation>Unter %2 läuft eine Kopie (%1). Besuche dort erscheinen nicht in Ihren Berichten.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::RepeatPanel</name>
    <message>
        <source>Hold its links back until then</source>
        <translation>Links bis dahin zurückhalten</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>holding links back</source>
        <translation>Zurückhalten von Links</translation>
    </message>
    <message>
        <source>carrying an alias over</source>
        <translation>Übernahme eines Alias</translation>
    </message>
    <message>
        <source>Repeat “%1”</source>
        <translation>„%1“ wiederholen</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichert…</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::RepeatTable</name>
    <message>
        <source>Carry all aliases over</source>
        <translation>Alle Aliasse übernehmen</translation>
    </message>
    <message>
        <source>What becomes of each link</source>
        <translation>Was aus jedem Link wird</translation>
    </message>
    <message>
        <source>Carry this alias over</source>
        <translation>Diesen Alias übernehmen</translation>
    </message>
    <message>
        <source>A random code</source>
        <translation>Ein Zufallscode</translation>
    </message>
    <message>
        <source>New alias</source>
        <translation>Neuer Alias</translation>
    </message>
    <message>
        <source>The link itself moves. Wherever it was sent or printed, it then counts for the new campaign.</source>
        <translation>Der Link selbst zieht um. Wo immer er verschickt oder gedruckt wurde, zählt er dann für die neue Kampagne.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ReplacePanel</name>
    <message>
        <source>Such as shop.example/books/</source>
        <translation>Etwa shop.example/buecher/</translation>
    </message>
    <message>
        <source>Leave it empty to remove the text</source>
        <translation>Leer lassen, um den Text zu entfernen</translation>
    </message>
    <message>
        <source>Match upper and lower case</source>
        <translation>Groß- und Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Also in UTM values</source>
        <translation>Auch in UTM-Werten</translation>
    </message>
    <message>
        <source>Also in fallback pages</source>
        <translation>Auch in Ersatzseiten</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Suchen und ersetzen</translation>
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
        <source>In the destinations of the selection: %1. The short links stay as they are.</source>
        <translation>In den Zielen der Auswahl: %1. Die Kurzlinks bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>In the destinations of the whole list: %1. The short links stay as they are.</source>
        <translation>In den Zielen der ganzen Liste: %1. Die Kurzlinks bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>To reach every fallback page, clear the search first.</source>
        <translation>Um alle Ausweichseiten zu erreichen, leeren Sie zuerst die Suche.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ReportBody</name>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Clicks of each campaign in this range</source>
        <translation>Klicks jeder Kampagne in diesem Zeitraum</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ReportExporter</name>
    <message>
        <source>&amp;PowerPoint Deck…</source>
        <translation>&amp;PowerPoint-Präsentation…</translation>
    </message>
    <message>
        <source>E&amp;xcel Workbook…</source>
        <translation>E&amp;xcel-Arbeitsmappe…</translation>
    </message>
    <message>
        <source>&amp;CSV File…</source>
        <translation>&amp;CSV-Datei…</translation>
    </message>
    <message>
        <source>PDF, &amp;A4…</source>
        <translation>PDF, &amp;A4…</translation>
    </message>
    <message>
        <source>PDF, L&amp;etter…</source>
        <translation>PDF, L&amp;etter…</translation>
    </message>
    <message>
        <source>&amp;Slide, 1920 × 1080 (PNG)…</source>
        <translation>&amp;Folie, 1920 × 1080 (PNG)…</translation>
    </message>
    <message>
        <source>S&amp;lide, 3840 × 2160 (PNG)…</source>
        <translation>F&amp;olie, 3840 × 2160 (PNG)…</translation>
    </message>
    <message>
        <source>Slide (S&amp;VG)…</source>
        <translation>Folie (S&amp;VG)…</translation>
    </message>
    <message>
        <source>Copy &amp;the Chart Alone</source>
        <translation>Nur das &amp;Diagramm kopieren</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Copied the report as a slide</source>
        <translation>Bericht als Folie kopiert</translation>
    </message>
    <message>
        <source>Copied the chart</source>
        <translation>Diagramm kopiert</translation>
    </message>
    <message>
        <source>It has the whole range. For the zoomed one, choose “Report on this stretch” first.</source>
        <translation>Sie zeigt den ganzen Zeitraum. Für den gezoomten wählen Sie zuerst „Bericht zum Ausschnitt“.</translation>
    </message>
    <message>
        <source>Paste it into your presentation.</source>
        <translation>Fügen Sie sie in Ihre Präsentation ein.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ReportsPage</name>
    <message>
        <source>Compare…</source>
        <translation>Vergleich…</translation>
    </message>
    <message>
        <source>What the report is about</source>
        <translation>Gegenstand des Berichts</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Copy as image</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>L&amp;ogo and Colour…</source>
        <translation>&amp;Logo und Farbe…</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 mehr</translation>
    </message>
    <message>
        <source>Loading the clicks…</source>
        <translation>Klicks werden geladen…</translation>
    </message>
    <message>
        <source>The clicks could not be loaded</source>
        <translation>Die Klicks konnten nicht geladen werden</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>These figures are %1. %2</source>
        <translation>Diese Zahlen sind %1. %2</translation>
    </message>
    <message>
        <source>These figures are %1.</source>
        <translation>Diese Zahlen sind %1.</translation>
    </message>
    <message>
        <source>Clicks by people outside the campaign&apos;s dates: %1.</source>
        <translation>Klicks von Personen außerhalb der Kampagnenlaufzeit: %1.</translation>
    </message>
    <message>
        <source>Visitors after the end of “%1”: %2.</source>
        <translation>Besucher nach dem Ende von „%1“: %2.</translation>
    </message>
    <message>
        <source>Visitors after the end: %1.</source>
        <translation>Besucher nach dem Ende: %1.</translation>
    </message>
    <message>
        <source>Where there is no fallback page, they are turned away.</source>
        <translation>Wo es keine Ersatzseite gibt, werden sie abgewiesen.</translation>
    </message>
    <message>
        <source>Add a fallback page</source>
        <translation>Ersatzseite angeben</translation>
    </message>
    <message>
        <source>Annotate…</source>
        <translation>Ergänzen…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Not compared. %1</source>
        <translation>Kein Vergleich. %1</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::RequestsCard</name>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Stand-in landing page</source>
        <translation>Platzhalterseite</translation>
    </message>
    <message>
        <source>With no network, a browser is shown the address that it would have reached.</source>
        <translation>Ohne Netzwerk sieht man im Browser die Adresse, die er erreicht hätte.</translation>
    </message>
    <message>
        <source>Visits to the copy appear here.</source>
        <translation>Besuche der Kopie erscheinen hier.</translation>
    </message>
    <message>
        <source>Try on my phone</source>
        <translation>Am Handy testen</translation>
    </message>
    <message>
        <source>Open to phones: %1 min</source>
        <translation>Offen für Handys: %1 Min.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ResultsBar</name>
    <message>
        <source>Search results</source>
        <translation>Ergebnisse durchsuchen</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Show only</source>
        <translation>Nur anzeigen</translation>
    </message>
    <message>
        <source>Mend or accept each failure to sign off</source>
        <translation>Beheben oder akzeptieren Sie jeden Fehler</translation>
    </message>
    <message>
        <source>Check all links to sign off</source>
        <translation>Prüfen Sie zur Freigabe alle Links</translation>
    </message>
    <message>
        <source>All links: %1. %2</source>
        <translation>Alle Links: %1. %2</translation>
    </message>
    <message>
        <source>%1 lead to pages that are gone, all under %2</source>
        <translation>%1 führen zu fehlenden Seiten, alle unter %2</translation>
    </message>
    <message>
        <source>Find and replace…</source>
        <translation>Suchen und ersetzen…</translation>
    </message>
    <message>
        <source>Waiting for newer results…</source>
        <translation>Neuere Ergebnisse stehen aus…</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::RoutePreview</name>
    <message>
        <source>Try a visitor</source>
        <translation>Besucher ausprobieren</translation>
    </message>
    <message>
        <source>By rule %1 → %2</source>
        <translation>Nach Regel %1 → %2</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::RoutingSection</name>
    <message>
        <source>rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>split</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>more aliases</source>
        <translation>Aliasse</translation>
    </message>
    <message>
        <source>click limit</source>
        <translation>Klicklimit</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Sends some visitors elsewhere, by device, language, country or time</source>
        <translation>Schickt manche Besucher woandershin, nach Gerät, Sprache, Land oder Zeit</translation>
    </message>
    <message>
        <source>Sends a share of the visitors whom no rule fits to another page</source>
        <translation>Schickt einen Teil der Besucher, auf die keine Regel passt, auf eine andere Seite</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Also answers to</source>
        <translation>Antwortet auch auf</translation>
    </message>
    <message>
        <source>Click limit</source>
        <translation>Klicklimit</translation>
    </message>
    <message>
        <source>Split between pages</source>
        <translation>Auf Seiten aufteilen</translation>
    </message>
    <message>
        <source>Add a variant</source>
        <translation>Variante hinzufügen</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::RuleCard</name>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Diese Regel entfernen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::RuleEditor</name>
    <message>
        <source>Paste a web address</source>
        <translation>Webadresse einfügen</translation>
    </message>
    <message>
        <source>Any language</source>
        <translation>Jede Sprache</translation>
    </message>
    <message>
        <source>Any country</source>
        <translation>Jedes Land</translation>
    </message>
    <message>
        <source>The link&apos;s start</source>
        <translation>Start des Links</translation>
    </message>
    <message>
        <source>The link&apos;s end</source>
        <translation>Ende des Links</translation>
    </message>
    <message>
        <source>Visitors on</source>
        <translation>Besucher mit</translation>
    </message>
    <message>
        <source>who read</source>
        <translation>und Sprache</translation>
    </message>
    <message>
        <source>and are in</source>
        <translation>aus dem Land</translation>
    </message>
    <message>
        <source>from</source>
        <translation>ab</translation>
    </message>
    <message>
        <source>until</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>go to</source>
        <translation>landen auf</translation>
    </message>
    <message>
        <source>Any device</source>
        <translation>Jedes Gerät</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::SavedPanel</name>
    <message>
        <source>Saved reports</source>
        <translation>Gespeicherte Berichte</translation>
    </message>
    <message>
        <source>Such as Monday meeting</source>
        <translation>Etwa: Montagsrunde</translation>
    </message>
    <message>
        <source>Save this report as</source>
        <translation>Diesen Bericht speichern als</translation>
    </message>
    <message>
        <source>Saving replaces the report of this name, for the whole team.</source>
        <translation>Speichern ersetzt den Bericht dieses Namens für das ganze Team.</translation>
    </message>
    <message>
        <source>It keeps these dates. For ones that move on, choose a range such as “Last week”.</source>
        <translation>Er behält diese Daten. Sollen sie mitwandern, wählen Sie etwa „Letzte Woche“.</translation>
    </message>
    <message>
        <source>Its range stays “%1”, whenever it is opened.</source>
        <translation>Sein Zeitraum bleibt „%1“, wann immer er geöffnet wird.</translation>
    </message>
    <message>
        <source>Your key can only read</source>
        <translation>Ihr Schlüssel darf nur lesen</translation>
    </message>
    <message>
        <source>Enter a name to continue</source>
        <translation>Geben Sie zuerst einen Namen ein</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichert…</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>„%1“ gespeichert</translation>
    </message>
    <message>
        <source>Deleted “%1”</source>
        <translation>„%1“ gelöscht</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>„%1“ öffnen</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>„%1“ löschen</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::SelectionPanel</name>
    <message>
        <source>Move to a campaign</source>
        <translation>In Kampagne verschieben</translation>
    </message>
    <message>
        <source>Retag: set utm_campaign to match</source>
        <translation>utm_campaign passend ändern</translation>
    </message>
    <message>
        <source>Change the end</source>
        <translation>Ende ändern</translation>
    </message>
    <message>
        <source>With the campaign, or never</source>
        <translation>Mit der Kampagne oder nie</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Say where they go to continue</source>
        <translation>Geben Sie zuerst an, wohin sie sollen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Set the channel&apos;s UTM values</source>
        <translation>UTM-Werte des Kanals setzen</translation>
    </message>
    <message>
        <source>Remove the other UTM values</source>
        <translation>Übrige UTM-Werte entfernen</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Change the start</source>
        <translation>Beginn ändern</translation>
    </message>
    <message>
        <source>Change the fallback page</source>
        <translation>Ersatzseite ändern</translation>
    </message>
    <message>
        <source>Leave it empty to remove theirs</source>
        <translation>Leer lassen, um sie zu entfernen</translation>
    </message>
    <message>
        <source>Fallback page</source>
        <translation>Ersatzseite</translation>
    </message>
    <message>
        <source>No start of their own</source>
        <translation>Kein eigener Beginn</translation>
    </message>
    <message>
        <source>Channel and UTM values</source>
        <translation>Kanal und UTM-Werte</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>As each link has it</source>
        <translation>Wie bisher</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Add tags</source>
        <translation>Tags hinzufügen</translation>
    </message>
    <message>
        <source>Remove tags</source>
        <translation>Tags entfernen</translation>
    </message>
    <message>
        <source>Start and fallback page</source>
        <translation>Beginn und Ersatzseite</translation>
    </message>
    <message>
        <source>start dates</source>
        <translation>Starttermine</translation>
    </message>
    <message>
        <source>fallback pages</source>
        <translation>Ersatzseiten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>As the channel has it</source>
        <translation>Wie im Kanal festgelegt</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::SentEditor</name>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Number sent through %1</source>
        <translation>Versandzahl für %1</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>End dates and charts use this zone.</source>
        <translation>Diese Zone gilt für Enddaten und Diagramme.</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Language, from the next start</source>
        <translation>Sprache, ab dem nächsten Start</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ShareCard</name>
    <message>
        <source>The card&apos;s picture</source>
        <translation>Das Bild der Karte</translation>
    </message>
    <message>
        <source>In a chat app</source>
        <translation>In einer Chat-App</translation>
    </message>
    <message>
        <source>The page has no Open Graph tags, so some apps show only the address.</source>
        <translation>Die Seite hat keine Open-Graph-Tags, daher zeigen manche Apps nur die Adresse.</translation>
    </message>
    <message>
        <source>The page names no picture (og:image).</source>
        <translation>Die Seite nennt kein Bild (og:image).</translation>
    </message>
    <message>
        <source>Its picture could not be fetched: %1</source>
        <translation>Ihr Bild ließ sich nicht abrufen: %1</translation>
    </message>
    <message>
        <source>Its picture is over 1 MB, and is not shown here.</source>
        <translation>Ihr Bild ist größer als 1 MB und wird hier nicht gezeigt.</translation>
    </message>
    <message>
        <source>Its picture is of a kind that cannot be shown here.</source>
        <translation>Ihr Bild hat ein Format, das sich hier nicht zeigen lässt.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::SidePanel</name>
    <message>
        <source>Close (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::Sidebar</name>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Things that need you: %1</source>
        <translation>Zu erledigen: %1</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::SubjectPicker</name>
    <message>
        <source>Find a campaign or a link</source>
        <translation>Kampagne oder Link suchen</translation>
    </message>
    <message>
        <source>Campaigns and links</source>
        <translation>Kampagnen und Links</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::TagBar</name>
    <message>
        <source>Pick or type one</source>
        <translation>Wählen oder eingeben</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Nothing but the ticked addresses changes</source>
        <translation>Nur die angehakten Adressen ändern sich</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::TeamSettingsCard</name>
    <message>
        <source>Your colleagues see it as the workspace&apos;s name</source>
        <translation>Ihr Team sieht ihn als Namen des Arbeitsbereichs</translation>
    </message>
    <message>
        <source>Where the bare domain leads</source>
        <translation>Wohin die bloße Domain führt</translation>
    </message>
    <message>
        <source>Where a mistyped link leads</source>
        <translation>Wohin ein vertippter Link führt</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Your team&apos;s service</source>
        <translation>Der Dienst Ihres Teams</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>Name des Teams</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Page for unknown codes</source>
        <translation>Seite für unbekannte Codes</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::TeamsCard</name>
    <message>
        <source>Send the key over plain http, where others on the network can read it</source>
        <translation>Schlüssel über einfaches http senden, wo andere im Netzwerk ihn lesen können</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API-Schlüssel</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The key is never kept in a file: only in this computer&apos;s keychain, if it has one.</source>
        <translation>Der Schlüssel wird nie in einer Datei abgelegt, nur im Schlüsselbund dieses Computers, falls vorhanden.</translation>
    </message>
    <message>
        <source>Show the ways to begin</source>
        <translation>Alle Wege zeigen</translation>
    </message>
    <message>
        <source>Add a service</source>
        <translation>Dienst hinzufügen</translation>
    </message>
    <message>
        <source>Where your links live</source>
        <translation>Wo Ihre Links liegen</translation>
    </message>
    <message>
        <source>Links for readers need a service that they can reach: your team&apos;s own, or a shortener that you already use.</source>
        <translation>Links für Leser brauchen einen Dienst, den diese erreichen: den Ihres Teams oder einen Kurzlink-Dienst, den Sie schon nutzen.</translation>
    </message>
    <message>
        <source>Service address or invitation</source>
        <translation>Adresse des Dienstes oder Einladung</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ThisComputerCard</name>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>A link service runs inside Linkdesk while it is open. No other computer or phone can reach it.</source>
        <translation>Solange Linkdesk geöffnet ist, läuft darin ein Linkdienst. Andere Computer und Handys erreichen ihn nicht.</translation>
    </message>
    <message>
        <source>Use this port</source>
        <translation>Port verwenden</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Copy a new key</source>
        <translation>Neuen Schlüssel kopieren</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API-Schlüssel</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>For curl and test scripts. It can read, create and edit links.</source>
        <translation>Für curl und Testskripte. Er kann Links lesen, erstellen und bearbeiten.</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>ADRESSE</translation>
    </message>
    <message>
        <source>It starts when you open the workspace “%1”.</source>
        <translation>Er startet, wenn Sie den Arbeitsbereich „%1“ öffnen.</translation>
    </message>
    <message>
        <source>Another port changes the address of every link, so copy them again afterwards.</source>
        <translation>Ein anderer Port ändert die Adresse aller Links. Kopieren Sie sie danach neu.</translation>
    </message>
    <message>
        <source>Copied. It works until you revoke it.</source>
        <translation>Kopiert. Er gilt, bis Sie ihn widerrufen.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::Timeline</name>
    <message>
        <source>The rehearsal&apos;s clock</source>
        <translation>Die Uhr des Probelaufs</translation>
    </message>
    <message>
        <source>Starts %1</source>
        <translation>Beginn %1</translation>
    </message>
    <message>
        <source>No start</source>
        <translation>Kein Beginn</translation>
    </message>
    <message>
        <source>Ends %1</source>
        <translation>Ende %1</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Kein Ende</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::Toast</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Working on the links…</source>
        <translation>Links werden bearbeitet…</translation>
    </message>
    <message>
        <source>Still to do: %1</source>
        <translation>Noch offen: %1</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::TodayPage</name>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>The alias was not added</source>
        <translation>Der Alias wurde nicht hinzugefügt</translation>
    </message>
    <message>
        <source>Shorten a draft</source>
        <translation>Entwurf kürzen</translation>
    </message>
    <message>
        <source>New link</source>
        <translation>Neuer Link</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Zu erledigen</translation>
    </message>
    <message>
        <source>Changed by others</source>
        <translation>Von anderen geändert</translation>
    </message>
    <message>
        <source>Check the pages of running campaigns every day, while Linkdesk is open</source>
        <translation>Seiten laufender Kampagnen täglich prüfen, solange Linkdesk geöffnet ist</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>It comes back if it gets worse.</source>
        <translation>Es erscheint wieder, wenn es schlimmer wird.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>%1 more running or coming</source>
        <translation>%1 weitere laufen oder stehen bevor</translation>
    </message>
    <message>
        <source>Show what was dismissed (%1)</source>
        <translation>Ausgeblendetes anzeigen (%1)</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::TracePanel</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>the page refreshes to the next</source>
        <translation>die Seite leitet per Refresh weiter</translation>
    </message>
    <message>
        <source>read up to 1 MB</source>
        <translation>bis 1 MB gelesen</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>Leads on to %1</source>
        <translation>Führt weiter zu %1</translation>
    </message>
    <message>
        <source>Check this link</source>
        <translation>Link prüfen</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Copy as curl</source>
        <translation>curl kopieren</translation>
    </message>
    <message>
        <source>Open in browser</source>
        <translation>Im Browser</translation>
    </message>
    <message>
        <source>Visit as</source>
        <translation>Besuch als</translation>
    </message>
    <message>
        <source>Copied the curl command</source>
        <translation>curl-Befehl kopiert</translation>
    </message>
    <message>
        <source>No browser could be started</source>
        <translation>Es ließ sich kein Browser starten</translation>
    </message>
    <message>
        <source>Open %1 in one.</source>
        <translation>Öffnen Sie %1 selbst im Browser.</translation>
    </message>
    <message>
        <source>Following the link…</source>
        <translation>Link wird verfolgt…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Wherever the rules send them</source>
        <translation>Wohin die Regeln sie schicken</translation>
    </message>
    <message>
        <source>Check it again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>No fault was found. A check cannot understand everything that a page says. To be sure of the offer, name a text that its pages must have, under Campaigns.</source>
        <translation>Es wurde kein Fehler gefunden. Eine Prüfung versteht nicht alles, was auf einer Seite steht. Um beim Angebot sicherzugehen, legen Sie unter „Kampagnen“ einen Text fest, den die Seiten enthalten müssen.</translation>
    </message>
    <message>
        <source>As checked on %1</source>
        <translation>Stand der Prüfung: %1</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::VariantCard</name>
    <message>
        <source>Paste a web address</source>
        <translation>Webadresse einfügen</translation>
    </message>
    <message>
        <source>Make this the only destination</source>
        <translation>Zum einzigen Ziel machen</translation>
    </message>
    <message>
        <source>Remove this variant</source>
        <translation>Diese Variante entfernen</translation>
    </message>
    <message>
        <source>Share in percent</source>
        <translation>Anteil in Prozent</translation>
    </message>
    <message>
        <source>Name of the variant</source>
        <translation>Name der Variante</translation>
    </message>
    <message>
        <source>Destination of the variant</source>
        <translation>Ziel der Variante</translation>
    </message>
    <message>
        <source>% get</source>
        <translation>% für</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::VerdictView</name>
    <message>
        <source>Try</source>
        <translation>Etwa</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::WelcomePage</name>
    <message>
        <source>Allow plain http</source>
        <translation>Unverschlüsseltes http erlauben</translation>
    </message>
    <message>
        <source>Where should your links live?</source>
        <translation>Wo sollen Ihre Links liegen?</translation>
    </message>
    <message>
        <source>Readers reach a short link through a service on the internet. You can add more later.</source>
        <translation>Leser erreichen einen Kurzlink über einen Dienst im Internet. Sie können später weitere hinzufügen.</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <translation>Hier einfügen</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Join the team</source>
        <translation>Dem Team beitreten</translation>
    </message>
    <message>
        <source>This is no invitation. Copy the whole text from your colleague&apos;s mail, and paste it here.</source>
        <translation>Das ist keine Einladung. Kopieren Sie den ganzen Text aus der Mail und fügen Sie ihn hier ein.</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>Ich habe eine Einladung</translation>
    </message>
    <message>
        <source>A colleague sent you one for your team&apos;s service.</source>
        <translation>Jemand aus Ihrem Team hat Ihnen eine für Ihren Dienst geschickt.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>We already use a shortener</source>
        <translation>Wir nutzen schon einen Dienst</translation>
    </message>
    <message>
        <source>Your links stay where they are.</source>
        <translation>Ihre Links bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>Address of your %1</source>
        <translation>Adresse Ihres %1</translation>
    </message>
    <message>
        <source>go.bookstore.example</source>
        <translation>go.buchladen.example</translation>
    </message>
    <message>
        <source>Your short domain</source>
        <translation>Ihre Kurzdomain</translation>
    </message>
    <message>
        <source>Copy the note for IT</source>
        <translation>Notiz für die IT kopieren</translation>
    </message>
    <message>
        <source>Copied. Paste it into a mail, and you get an invitation back.</source>
        <translation>Kopiert. Fügen Sie sie in eine Mail ein, und Sie erhalten eine Einladung zurück.</translation>
    </message>
    <message>
        <source>We want our own domain</source>
        <translation>Wir wollen eine eigene Domain</translation>
    </message>
    <message>
        <source>Someone with a server sets it up with one command, and sends you an invitation.</source>
        <translation>Jemand mit einem Server richtet sie mit einem Befehl ein und schickt Ihnen eine Einladung.</translation>
    </message>
    <message>
        <source>Try it on this computer</source>
        <translation>Auf diesem Computer ausprobieren</translation>
    </message>
    <message>
        <source>Look at sample data</source>
        <translation>Beispieldaten ansehen</translation>
    </message>
    <message>
        <source>Enter an address and a key</source>
        <translation>Adresse und Schlüssel eingeben</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>This is a Linkdesk service. Paste an invitation to it, or choose “Enter an address and a key” below.</source>
        <translation>Das ist ein Linkdesk-Dienst. Fügen Sie eine Einladung dazu ein, oder wählen Sie unten „Adresse und Schlüssel eingeben“.</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::WorkspaceButton</name>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindet…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Made-up figures</source>
        <translation>Erfundene Zahlen</translation>
    </message>
    <message>
        <source>Add a service…</source>
        <translation>Dienst hinzufügen…</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::WorkspaceView</name>
    <message>
        <source>Retry</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>„%1“ wird geöffnet…</translation>
    </message>
    <message>
        <source>“%1” needs a key</source>
        <translation>„%1“ braucht einen Schlüssel</translation>
    </message>
    <message>
        <source>Enter a key…</source>
        <translation>Schlüssel eingeben…</translation>
    </message>
    <message>
        <source>Close that program and retry, or use another port.
Your links stay, but those that you copied before will need copying again.</source>
        <translation>Schließen Sie das Programm und versuchen Sie es erneut, oder nehmen Sie einen anderen Port.
Ihre Links bleiben erhalten, aber bereits kopierte müssen Sie neu kopieren.</translation>
    </message>
    <message>
        <source>Use port %1</source>
        <translation>Port %1 nutzen</translation>
    </message>
    <message>
        <source>“%1” cannot be opened</source>
        <translation>„%1“ kann nicht geöffnet werden</translation>
    </message>
</context>
<context>
    <name>linkdesk::ui::ZonePicker</name>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
</context>
</TS>
