@echo off
rem For a double click on Windows. It installs what is missing, starts Mandli and opens the desk.
setlocal
pushd "%~dp0"
set "PYTHONUTF8=1"
where uv >nul 2>&1
if %errorlevel%==0 (
    uv tool run --python ">=3.11" --constraints constraints.txt --from . mandli serve --open %*
) else (
    call scripts\serve.cmd --open %*
)
if %errorlevel%==0 exit /b 0
echo.
echo Mandli could not go on, for the reason above.
pause
exit /b 1
