; Installs for the current user alone, so it needs no administrator. `package` sets VERSION, STAGE and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define PROJECT_TYPE "SpriteMask.Project"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\SpriteMask"
!define EDITOR "$INSTDIR\spritemask.exe"

Name "SpriteMask"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\SpriteMask"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "SpriteMask ${VERSION}"

!define MUI_ICON spritemask.ico
!define MUI_UNICON spritemask.ico
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!define MUI_FINISHPAGE_RUN_PARAMETERS "--sample"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish

LangString Project ${LANG_ENGLISH} "SpriteMask project"
LangString Project ${LANG_SPANISH} "Proyecto de SpriteMask"
LangString Running ${LANG_ENGLISH} "SpriteMask is running. Close it, and try again."
LangString Running ${LANG_SPANISH} "SpriteMask está abierto. Ciérrelo y vuelva a intentarlo."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "SpriteMask"
VIAddVersionKey /LANG=0 FileDescription "SpriteMask installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The SpriteMask authors; MIT license"

; Both programs load Qt's core, which cannot be opened for writing meanwhile.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro WaitUntilClosed
    SetOutPath "$INSTDIR"
    File /r "${STAGE}/SpriteMask/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\SpriteMask.lnk" "${EDITOR}"

    WriteRegStr HKCU "${CLASSES}\.spritemask" "" "${PROJECT_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${PROJECT_TYPE}" "" "$(Project)"
    WriteRegStr HKCU "${CLASSES}\${PROJECT_TYPE}\DefaultIcon" "" "${EDITOR},0"
    WriteRegStr HKCU "${CLASSES}\${PROJECT_TYPE}\shell\open\command" "" '"${EDITOR}" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "SpriteMask"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${EDITOR}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The SpriteMask authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    Delete "$INSTDIR\uninstall.exe"
    !include "${STAGE}/remove.nsh"
    Delete "$SMPROGRAMS\SpriteMask.lnk"
    ; These go only if they are empty: unsaved work that a crash left is not ours to delete.
    RMDir "$LOCALAPPDATA\SpriteMask\spritemask\recovery"
    RMDir "$LOCALAPPDATA\SpriteMask\spritemask"
    RMDir "$LOCALAPPDATA\SpriteMask"

    DeleteRegKey HKCU "${CLASSES}\.spritemask"
    DeleteRegKey HKCU "${CLASSES}\${PROJECT_TYPE}"
    DeleteRegKey HKCU "Software\SpriteMask"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
