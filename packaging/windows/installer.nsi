; The Windows installer. packaging/installer.py compiles it beside the files that it names,
; and defines VERSION, APP (the app's folder), KIB (that folder's size) and OUTPUT.

; NSIS for Windows comes with 32-bit stubs only, and Debian's Wine runs 64-bit programs only.
!ifndef TARGET
  !if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    !define TARGET amd64-unicode
  !else
    !define TARGET x86-unicode
  !endif
!endif
Target ${TARGET}
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh
!include x64.nsh

!define WINDOW "Card Table.exe"
!define LIST "installed.txt" ; each file that is installed, and then each folder, deepest first
!define RECORD "Software\Microsoft\Windows\CurrentVersion\Uninstall\CardTable"
!define CLASSES "Software\Classes"
!define USER_CHOICES "Software\Microsoft\Windows\CurrentVersion\Explorer\FileExts"
!define OLDEST_BUILD 17763 ; Windows 10 version 1809, the oldest that Qt 6.12 supports

Name "$(Name)"
BrandingText "$(Name) ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Card Table"

Var Earlier ; the folder of the installation that this one replaces, or nothing
Var Introduction

!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP side.bmp
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_COMPONENTSPAGE_TEXT_TOP $Introduction
!define MUI_COMPONENTSPAGE_TEXT_COMPLIST "$(OptionsList)"
!define MUI_PAGE_HEADER_TEXT "$(OptionsTitle)"
!define MUI_PAGE_HEADER_SUBTEXT "$(OptionsSubtitle)"
!define MUI_PAGE_CUSTOMFUNCTION_SHOW NameNextButton
!insertmacro MUI_PAGE_COMPONENTS
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipInAnUpgrade
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckChosenFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(FinishTitle)"
!define MUI_FINISHPAGE_TEXT "$(FinishText)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${WINDOW}"
!define MUI_FINISHPAGE_RUN_TEXT "$(FinishRun)"
!insertmacro MUI_PAGE_FINISH
!define MUI_PAGE_HEADER_TEXT "$(UninstallTitle)"
!define MUI_PAGE_HEADER_SUBTEXT "$(UninstallSubtitle)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(UninstallText)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text NAME ENGLISH CHINESE
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_SIMPCHINESE} "${CHINESE}"
!macroend
!insertmacro Text Name "Card Table" "牌桌"
!insertmacro Text OptionsTitle "Install Card Table ${VERSION}" "安装牌桌 ${VERSION}"
!insertmacro Text OptionsSubtitle "For you alone, with no administrator needed." \
  "只为当前用户安装，无需管理员权限。"
!insertmacro Text OptionsText \
  "Card Table deals and prints cards, prepares bridge lessons, and plays blackjack, Hearts and more. It will be in the Start menu." \
  "牌桌可以发牌、打印、准备桥牌课，还可以玩21点、斗地主等游戏。装好后在“开始”菜单中。"
!insertmacro Text UpgradeText \
  "Card Table is already installed, and this replaces it. Your games and settings are kept." \
  "牌桌已经安装，本次安装将替换它。你的游戏和设置都会保留。"
!insertmacro Text NotEmpty \
  "$INSTDIR already has files in it.$\n$\nPut Card Table's files among them?" \
  "$INSTDIR 中已有其他文件。$\n$\n要把牌桌的文件和它们放在一起吗？"
!insertmacro Text OptionsList "Also:" "同时："
!insertmacro Text DesktopOption "Put a shortcut on the desktop" "在桌面上创建快捷方式"
!insertmacro Text Option.pbn "Open .pbn bridge deals with Card Table" "用牌桌打开 .pbn 桥牌牌局"
!insertmacro Text Option.lin "Open .lin bridge deals with Card Table" "用牌桌打开 .lin 桥牌牌局"
!insertmacro Text Instead.pbn "Open .pbn with Card Table, not your usual program" \
  "改用牌桌打开 .pbn，取代现有程序"
!insertmacro Text Instead.lin "Open .lin with Card Table, not your usual program" \
  "改用牌桌打开 .lin，取代现有程序"
!insertmacro Text Kind.cardtable "Card Table save" "牌桌存档"
!insertmacro Text Kind.pbn "PBN bridge deals" "PBN 桥牌牌局"
!insertmacro Text Kind.lin "LIN bridge deals" "LIN 桥牌牌局"
!insertmacro Text FinishTitle "Card Table is ready" "牌桌已装好"
!insertmacro Text FinishText "You will find it in the Start menu." "可以在“开始”菜单中找到它。"
!insertmacro Text FinishRun "&Open Card Table now" "现在打开牌桌(&O)"
!insertmacro Text UninstallTitle "Uninstall Card Table" "卸载牌桌"
!insertmacro Text UninstallSubtitle "Only the files that it installed are deleted." \
  "只删除牌桌安装的文件。"
!insertmacro Text UninstallText \
  "Your games and statistics stay in $LOCALAPPDATA\cardtable, and your settings in $APPDATA\cardtable." \
  "你的游戏和统计保留在 $LOCALAPPDATA\cardtable，设置保留在 $APPDATA\cardtable。"
!insertmacro Text StillOpen \
  "Card Table is open. Close it, and then click Retry.$\n$\nYour games will be kept." \
  "牌桌正在运行。请先关闭它，再点击“重试”。$\n$\n你的游戏都会保留。"
!insertmacro Text Unwritable \
  "Nothing can be written to $INSTDIR.$\n$\nChoose a folder of your own." \
  "无法写入 $INSTDIR。$\n$\n请选择一个你自己的文件夹。"
!insertmacro Text TooOld "Card Table needs 64-bit Windows 10, version 1809 or later, or Windows 11." \
  "牌桌需要 64 位的 Windows 10（1809 或更高版本）或 Windows 11。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Card Table"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Card Table Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; Windows lets nobody write to a program that is running.
!macro AskToClose PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    SetFileAttributes "${PROGRAM}" NORMAL
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RequireClosed FOLDER
  !insertmacro AskToClose "${FOLDER}\${WINDOW}"
  !insertmacro AskToClose "${FOLDER}\cardtable.exe"
!macroend

; By the list that was installed with them, so that whatever else is in the folder stays.
!macro RemoveFiles FOLDER
  ClearErrors
  FileOpen $0 "${FOLDER}\${LIST}" r
  ${IfNot} ${Errors}
    ${Do}
      ClearErrors
      FileReadUTF16LE $0 $1
      ${IfThen} ${Errors} ${|} ${Break} ${|}
      StrCpy $1 $1 -2 ; without the line's end
      Delete "${FOLDER}\$1"
      RMDir "${FOLDER}\$1"
    ${Loop}
    FileClose $0
  ${EndIf}
  Delete "${FOLDER}\${LIST}"
  Delete "${FOLDER}\Uninstall.exe"
  RMDir "${FOLDER}"
  ReadRegStr $0 HKCU "${RECORD}" StartMenuShortcut
  ${IfThen} $0 != "" ${|} Delete $0 ${|}
  ReadRegStr $0 HKCU "${RECORD}" DesktopShortcut
  ${IfThen} $0 != "" ${|} Delete $0 ${|}
  DeleteRegValue HKCU "${RECORD}" DesktopShortcut
!macroend

; Puts Card Table in this kind of file's Open With menu.
!macro Offer EXTENSION
  WriteRegStr HKCU "${CLASSES}\CardTable${EXTENSION}" "" "$(Kind${EXTENSION})"
  WriteRegStr HKCU "${CLASSES}\CardTable${EXTENSION}\DefaultIcon" "" "$INSTDIR\${WINDOW},0"
  WriteRegStr HKCU "${CLASSES}\CardTable${EXTENSION}\shell\open\command" "" \
    '"$INSTDIR\${WINDOW}" "%1"'
  WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "CardTable${EXTENSION}" ""
!macroend

; Makes it the program for a double click, and notes the one to give that back to.
!macro Take EXTENSION
  ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
  WriteRegStr HKCU "${RECORD}" "Before${EXTENSION}" $0
  WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "CardTable${EXTENSION}"
!macroend

!macro GiveBack EXTENSION
  ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
  ${If} $0 == "CardTable${EXTENSION}"
    ReadRegStr $0 HKCU "${RECORD}" "Before${EXTENSION}"
    ${If} $0 == ""
      DeleteRegValue HKCU "${CLASSES}\${EXTENSION}" ""
    ${Else}
      WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" $0
    ${EndIf}
  ${EndIf}
!macroend

!macro Withdraw EXTENSION
  !insertmacro GiveBack ${EXTENSION}
  DeleteRegKey HKCU "${CLASSES}\CardTable${EXTENSION}"
  DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "CardTable${EXTENSION}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}"
!macroend

; A kind of file starts ticked if it is ours already, or on a first installation if it is nobody's.
!macro Preselect EXTENSION SECTION
  ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
  ${If} $0 != "CardTable${EXTENSION}"
    ${IfThen} $0 == "" ${|} ReadRegStr $0 HKLM "${CLASSES}\${EXTENSION}" "" ${|}
    ${IfThen} $0 == "" ${|} ReadRegStr $0 HKCU "${USER_CHOICES}\${EXTENSION}\UserChoice" ProgId ${|}
    ${If} $0 != ""
    ${AndIf} $0 != "CardTable${EXTENSION}"
      SectionSetText ${SECTION} "$(Instead${EXTENSION})"
      !insertmacro UnselectSection ${SECTION}
    ${ElseIf} $Earlier != ""
      !insertmacro UnselectSection ${SECTION}
    ${EndIf}
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section -App
  Call RequireWritableFolder
  !insertmacro RequireClosed $INSTDIR
  ${If} $Earlier != ""
    !insertmacro RequireClosed $Earlier
    !insertmacro RemoveFiles $Earlier
  ${EndIf}

  ; These come first, so that even an installation that is cut short can be removed.
  SetOutPath $INSTDIR
  File "${LIST}"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  WriteRegStr HKCU "${RECORD}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${RECORD}" DisplayName "$(Name)"
  WriteRegStr HKCU "${RECORD}" Publisher "Card Table"
  WriteRegStr HKCU "${RECORD}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${RECORD}" DisplayIcon "$INSTDIR\${WINDOW},0"
  WriteRegStr HKCU "${RECORD}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${RECORD}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${RECORD}" EstimatedSize ${KIB}
  WriteRegDWORD HKCU "${RECORD}" NoModify 1
  WriteRegDWORD HKCU "${RECORD}" NoRepair 1
  File /r "${APP}\*"

  SetDetailsPrint none ; or it would seem to install into Documents
  SetOutPath $DOCUMENTS ; where the app starts, and so where it first offers to save
  SetDetailsPrint both
  CreateShortcut "$SMPROGRAMS\$(Name).lnk" "$INSTDIR\${WINDOW}"
  WriteRegStr HKCU "${RECORD}" StartMenuShortcut "$SMPROGRAMS\$(Name).lnk"
  !insertmacro Withdraw .cardtable
  !insertmacro Withdraw .pbn
  !insertmacro Withdraw .lin
  !insertmacro Offer .cardtable
  !insertmacro Offer .pbn
  !insertmacro Offer .lin
  !insertmacro Take .cardtable
SectionEnd

Section "$(DesktopOption)" DesktopSection
  CreateShortcut "$DESKTOP\$(Name).lnk" "$INSTDIR\${WINDOW}"
  WriteRegStr HKCU "${RECORD}" DesktopShortcut "$DESKTOP\$(Name).lnk"
SectionEnd

Section "$(Option.pbn)" PbnSection
  !insertmacro Take .pbn
SectionEnd

Section "$(Option.lin)" LinSection
  !insertmacro Take .lin
SectionEnd

Section -Finish
  !insertmacro TellExplorer
SectionEnd

Section Uninstall
  !insertmacro RequireClosed $INSTDIR
  !insertmacro RemoveFiles $INSTDIR
  !insertmacro Withdraw .cardtable
  !insertmacro Withdraw .pbn
  !insertmacro Withdraw .lin
  DeleteRegKey HKCU "${RECORD}"
  !insertmacro TellExplorer
SectionEnd

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
  ReadRegStr $Earlier HKCU "${RECORD}" InstallLocation
  ${IfNot} ${FileExists} "$Earlier\${LIST}"
    StrCpy $Earlier ""
  ${EndIf}
  StrCpy $Introduction "$(OptionsText)"
  ${If} $Earlier != ""
    StrCpy $Introduction "$(UpgradeText)"
    ${If} $INSTDIR == "$LOCALAPPDATA\Programs\Card Table" ; so /D= has named no other
      StrCpy $INSTDIR $Earlier
    ${EndIf}
    ReadRegStr $0 HKCU "${RECORD}" DesktopShortcut
    ${If} $0 == ""
    ${OrIfNot} ${FileExists} $0
      !insertmacro UnselectSection ${DesktopSection}
    ${EndIf}
  ${EndIf}
  !insertmacro Preselect .pbn ${PbnSection}
  !insertmacro Preselect .lin ${LinSection}
FunctionEnd

Function NameNextButton
  ${If} $Earlier != ""
    GetDlgItem $0 $HWNDPARENT 1
    SendMessage $0 ${WM_SETTEXT} 0 "STR:$(^InstallBtn)"
  ${EndIf}
FunctionEnd

Function SkipInAnUpgrade
  ${IfThen} $Earlier != "" ${|} Abort ${|}
FunctionEnd

Function CheckChosenFolder
  ${DirState} $INSTDIR $0
  ${If} $0 == 1 ; it has files
  ${AndIfNot} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION|MB_DEFBUTTON2 "$(NotEmpty)" IDYES`
    Abort
  ${EndIf}
  Call RequireWritableFolder
FunctionEnd

Function RequireWritableFolder
  ClearErrors
  CreateDirectory $INSTDIR
  GetTempFileName $0 $INSTDIR
  ${If} ${Errors}
    MessageBox MB_OK|MB_ICONEXCLAMATION "$(Unwritable)" /SD IDOK
    Abort
  ${EndIf}
  SetDetailsPrint none ; or "Delete file" would stand over the request to close the app
  Delete $0
  SetDetailsPrint both
FunctionEnd
