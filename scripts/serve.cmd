@echo off
rem Install what is missing, then serve. Arguments go to `mandli serve`.
setlocal

rem The launcher picks the newest Python. Without one, `python` may be a link to the Store.
set "python=py -3"
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
if %errorlevel%==0 goto install
set "python=python"
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
if %errorlevel%==0 goto install
echo Mandli needs Python 3.11 or newer. Get it from https://www.python.org/downloads/ and start Mandli again. 1>&2
exit /b 1

:install
%python% "%~dp0_venv.py" --for-serving %*
if not %errorlevel%==0 exit /b 1
rem The QR code and names in any script must print, also into a file.
set "PYTHONUTF8=1"
"%~dp0..\.venv\Scripts\mandli.exe" serve %*
exit /b %errorlevel%
