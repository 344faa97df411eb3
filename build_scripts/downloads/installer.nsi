; Installs for one user, without an administrator. windows.py defines VERSION, PROGRAM, ICON, PICTURE, RESULT.
; The players' data lives in another folder, which nothing here touches.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tabinet"
!define PUBLISHER "The Tabinet developers"

Name "Tabinet"
OutFile "${RESULT}"
InstallDir "$LOCALAPPDATA\Programs\Tabinet"
InstallDirRegKey HKCU "${KEY}" "InstallLocation"
BrandingText "Tabinet ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Tabinet"
!define MUI_LANGDLL_INFO "Alege limba.$\r$\nChoose a language."
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME "InstallerLanguage"

!define MUI_WELCOMEPAGE_TITLE "$(WelcomeTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(FinishTitle)"
!define MUI_FINISHPAGE_TEXT "$(Finish)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Tabinet.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(Play)"
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE Romanian
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_RESERVEFILE_LANGDLL

!macro Text name romanian english
    LangString ${name} ${LANG_ROMANIAN} "${romanian}"
    LangString ${name} ${LANG_ENGLISH} "${english}"
!macroend

!insertmacro Text LanguageCode "ro" "en"
!insertmacro Text Summary \
    "Jocul de cărți cu adunări, pentru toată familia" \
    "The Romanian card game of sums, for the whole family"
!insertmacro Text WelcomeTitle "Bun venit la Tabinet!" "Welcome to Tabinet!"
!insertmacro Text Welcome \
    "Jocul se instalează doar pentru tine, fără drepturi de administrator.$\r$\n$\r$\nDacă ai deja o versiune mai veche, jocurile salvate și progresul copiilor se păstrează." \
    "The game is installed just for you, and needs no administrator.$\r$\n$\r$\nIf you have an older version, saved games and the children's progress are kept."
!insertmacro Text FinishTitle "Cărțile sunt pe masă" "The cards are on the table"
!insertmacro Text Finish \
    "Găsești Tabinet pe desktop și în meniul Start." \
    "You will find Tabinet on the desktop and in the Start menu."
!insertmacro Text Play "Pornește jocul acum" "Start the game now"
!insertmacro Text DataStays \
    "Tabinet va fi dezinstalat. Jocurile salvate și progresul copiilor rămân pe calculator." \
    "Tabinet will be removed. Saved games and the children's progress stay on this computer."
!insertmacro Text StillOpen \
    "Tabinet este deschis. Închide jocul, apoi încearcă din nou." \
    "Tabinet is open. Close the game, then try again."
!insertmacro Text OldWindows \
    "Tabinet are nevoie de Windows 10 sau mai nou, pe 64 de biți." \
    "Tabinet needs 64-bit Windows 10 or newer."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Tabinet"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Tabinet Setup"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 LegalCopyright "${PUBLISHER}"

; Only the program's own files go, so that a data folder beside it stays.
!macro RemoveProgram
    ; A running program cannot be deleted, and must not lose the rest of its files.
    ${Do}
        Delete "$INSTDIR\Tabinet.exe"
        ${IfNot} ${FileExists} "$INSTDIR\Tabinet.exe"
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\Licences.txt"
!macroend

Function .onInit
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_OK|MB_ICONSTOP "$(OldWindows)" /SD IDOK
        Abort
    ${EndIf}

    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${PROGRAM}\*"
    ; The game starts in this language. A silent install asks nothing, and leaves it to the system.
    ${IfNot} ${Silent}
        FileOpen $0 "$INSTDIR\language.txt" w
        FileWrite $0 "$(LanguageCode)"
        FileClose $0
    ${EndIf}
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Tabinet.lnk" "$INSTDIR\Tabinet.exe" "" "" "" SW_SHOWNORMAL "" "$(Summary)"
    CreateShortcut "$DESKTOP\Tabinet.lnk" "$INSTDIR\Tabinet.exe" "" "" "" SW_SHOWNORMAL "" "$(Summary)"

    WriteRegStr HKCU "${KEY}" DisplayName "Tabinet"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\Tabinet.exe"
    WriteRegStr HKCU "${KEY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$SMPROGRAMS\Tabinet.lnk"
    Delete "$DESKTOP\Tabinet.lnk"
    Delete "$INSTDIR\language.txt"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
