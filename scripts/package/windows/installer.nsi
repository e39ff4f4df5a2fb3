; The per-user installer. windows.sh defines NAME, ID, VERSION, NUMBERS, ICON, FILES and SETUP.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define APPS_ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${ID}"
!define FILE_TYPE "${NAME}.pgn"
!define CLASSES "Software\Classes"
!define CAPABILITIES "Software\${NAME}\Capabilities"
!define WINDOW_SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define CONSOLE_SHORTCUT "$SMPROGRAMS\${NAME} Console.lnk"

Name "${NAME}"
OutFile "${SETUP}"
BrandingText "${NAME} ${VERSION}"
; Not $LOCALAPPDATA\${NAME}: the games are there.
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${APPS_ENTRY}" InstallLocation
AllowSkipFiles off

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\rookery.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language is used, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

LangString Welcome ${LANG_ENGLISH} "${NAME} is a chess program. It will be installed for you alone, and needs no administrator's rights.$\r$\n$\r$\nGames that you have already saved are kept."
LangString Welcome ${LANG_KOREAN} "${NAME}는 체스 프로그램입니다. 현재 사용자용으로만 설치되며 관리자 권한이 필요하지 않습니다.$\r$\n$\r$\n이미 저장한 대국은 그대로 유지됩니다."
LangString GamesStay ${LANG_ENGLISH} "${NAME} will be removed. Your games and settings stay in $LOCALAPPDATA\${NAME}."
LangString GamesStay ${LANG_KOREAN} "${NAME}를 제거합니다. 대국과 설정은 $LOCALAPPDATA\${NAME} 폴더에 그대로 남습니다."
LangString FileType ${LANG_ENGLISH} "Chess games (PGN)"
LangString FileType ${LANG_KOREAN} "체스 기보 (PGN)"
LangString Description ${LANG_ENGLISH} "Play chess, review your games and practise."
LangString Description ${LANG_KOREAN} "체스를 두고, 복기하고, 훈련합니다."
LangString StillRunning ${LANG_ENGLISH} "${NAME} is running. Close it and try again."
LangString StillRunning ${LANG_KOREAN} "${NAME}가 실행 중입니다. 종료한 뒤 다시 시도하세요."

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT License"

; A running program cannot be deleted, so this comes first and nothing is left half done.
!macro RemoveProgram
	${Do}
		Delete "$INSTDIR\rookery.exe"
		${IfNot} ${FileExists} "$INSTDIR\rookery.exe"
			${Break}
		${EndIf}
		${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY`
			Abort
		${EndIf}
	${Loop}
!macroend

; SHCNE_ASSOCCHANGED makes Explorer read the file types again.
!macro TellExplorer
	System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
	!insertmacro RemoveProgram
	SetOutPath "$INSTDIR"
	File "${FILES}/rookery.exe" "${FILES}/rookery.com" "${FILES}/LICENSE.txt" "${FILES}/LICENCES.txt"
	WriteUninstaller "$INSTDIR\uninstall.exe"
	CreateShortcut "${WINDOW_SHORTCUT}" "$INSTDIR\rookery.exe"
	CreateShortcut "${CONSOLE_SHORTCUT}" "$INSTDIR\rookery.com" console "$INSTDIR\rookery.exe"

	WriteRegStr HKCU "${APPS_ENTRY}" DisplayName "${NAME}"
	WriteRegStr HKCU "${APPS_ENTRY}" DisplayVersion "${VERSION}"
	WriteRegStr HKCU "${APPS_ENTRY}" DisplayIcon "$INSTDIR\rookery.exe"
	WriteRegStr HKCU "${APPS_ENTRY}" Publisher "${NAME}"
	WriteRegStr HKCU "${APPS_ENTRY}" InstallLocation "$INSTDIR"
	WriteRegStr HKCU "${APPS_ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
	WriteRegStr HKCU "${APPS_ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
	WriteRegDWORD HKCU "${APPS_ENTRY}" NoModify 1
	WriteRegDWORD HKCU "${APPS_ENTRY}" NoRepair 1
	${GetSize} "$INSTDIR" "/S=0K /G=0" $0 $1 $2
	WriteRegDWORD HKCU "${APPS_ENTRY}" EstimatedSize $0
SectionEnd

; This puts Rookery in "Open with" and in Default apps. Another program that opens .pgn files keeps them.
Section
	WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(FileType)"
	WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" '"$INSTDIR\rookery.exe",0'
	WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\rookery.exe" "%1"'
	WriteRegStr HKCU "${CLASSES}\.pgn\OpenWithProgids" "${FILE_TYPE}" ""
	WriteRegStr HKCU "${CAPABILITIES}" ApplicationName "${NAME}"
	WriteRegStr HKCU "${CAPABILITIES}" ApplicationDescription "$(Description)"
	WriteRegStr HKCU "${CAPABILITIES}\FileAssociations" ".pgn" "${FILE_TYPE}"
	WriteRegStr HKCU "Software\RegisteredApplications" "${NAME}" "${CAPABILITIES}"
	!insertmacro TellExplorer
SectionEnd

; Files go by name, so whatever else a person keeps in the folder stays.
Section Uninstall
	!insertmacro RemoveProgram
	Delete "$INSTDIR\rookery.com"
	Delete "$INSTDIR\LICENSE.txt"
	Delete "$INSTDIR\LICENCES.txt"
	Delete "$INSTDIR\uninstall.exe"
	RMDir "$INSTDIR"
	Delete "${WINDOW_SHORTCUT}"
	Delete "${CONSOLE_SHORTCUT}"
	DeleteRegKey HKCU "${APPS_ENTRY}"
	DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
	DeleteRegValue HKCU "${CLASSES}\.pgn\OpenWithProgids" "${FILE_TYPE}"
	DeleteRegValue HKCU "Software\RegisteredApplications" "${NAME}"
	DeleteRegKey HKCU "Software\${NAME}"
	!insertmacro TellExplorer
SectionEnd
