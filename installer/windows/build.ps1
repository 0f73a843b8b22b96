# Writes an MSI to target\installer\. Run it on Windows, with Maven, WiX 3, 4 or 5, and JAVA_HOME set to a JDK 25.
$ErrorActionPreference = 'Stop'
Set-Location (Join-Path $PSScriptRoot '..\..')
if (-not ($env:JAVA_HOME -and (Select-String '^JAVA_VERSION="25[."]' "$env:JAVA_HOME\release" -Quiet))) {
    throw 'Set JAVA_HOME to a JDK 25, such as Eclipse Temurin 25.'
}

function Assert-Success($step) {
    if ($LASTEXITCODE -ne 0) { throw "$step failed with exit code $LASTEXITCODE." }
}

$bin = Join-Path $env:JAVA_HOME 'bin'
$out = 'target\installer'
$work = 'target\installer-work'
Remove-Item $out, $work -Recurse -Force -ErrorAction SilentlyContinue
mvn --batch-mode --quiet -Pinstaller package
Assert-Success 'Maven'
$version = (& "$bin\java" -jar "$work\maven\drivebench.jar" --version).Split(' ')[1]

New-Item -ItemType Directory $out, "$work\app" | Out-Null
Copy-Item "$work\maven\drivebench.jar", "$work\maven\lib" "$work\app" -Recurse
& "$bin\java" -cp "$work\app\drivebench.jar" io.drivebench.app.NativeLibraries
Assert-Success 'Unpacking the native libraries'
# jpackage's own runtime would lack bin\java, which starts the worker.
& "$bin\jlink" --add-modules ((Get-Content installer\modules.txt) -join ',') `
    --strip-java-debug-attributes --no-header-files --no-man-pages --output "$work\runtime"
Assert-Success 'jlink'
# The JDK's classes alone: an ahead-of-time cache needs the jars to keep their times, which an MSI does not promise.
& "$work\runtime\bin\java" '-Xshare:dump' | Out-Null

# A program with a window has no console on Windows, so the commands get a launcher of their own.
Set-Content "$work\cli.properties" 'win-console=true', 'win-menu=false', 'win-shortcut=false'
& "$bin\jpackage" --type msi --name Drivebench --app-version $version --vendor 'The Drivebench authors' `
    --description 'Benchmark drives and compare the results' --icon icons\drivebench.ico --license-file LICENSE `
    --input "$work\app" --runtime-image "$work\runtime" `
    --main-jar drivebench.jar --main-class io.drivebench.app.Launcher `
    --java-options ((Get-Content installer\jvm.options) -match '^-' -join ' ') `
    --java-options '--enable-native-access=ALL-UNNAMED' `
    --add-launcher "drivebench-cli=$work\cli.properties" `
    --win-menu --win-dir-chooser --win-upgrade-uuid '6f1c2b9e-54d3-4a7b-9c10-3e8a5d27b4f6' --dest $out
Assert-Success 'jpackage'
Get-ChildItem $out
