@echo off
rem Double-click this to start the site and open it in the browser. Only its first run needs the internet.
setlocal
cd /d "%~dp0"
set "PATH=%PATH%;%USERPROFILE%\.local\bin"

if not exist pyproject.toml (
    echo Extract the whole zip file first, then open this file in the extracted folder.
    goto failed
)
fc /b requirements.txt .laptop\installed >nul 2>&1 && goto serve

where uv >nul 2>&1 || (
    echo Floorjudge is set up by uv. Install that, then open this file again:
    echo   winget install --id=astral-sh.uv -e
    goto failed
)
echo Setting Floorjudge up. This needs the internet, once.
rem An x64 Python on ARM laptops too, since not every library is built for Windows on ARM.
uv venv --clear --python cpython-3.13-windows-x86_64-none .laptop || goto failed
uv pip install --python .laptop --requirement requirements.txt --editable . || goto failed
copy /b /y requirements.txt .laptop\installed >nul

:serve
.laptop\Scripts\python.exe -m floorjudge serve --lan --open %* && exit /b 0

:failed
pause
exit /b 1
