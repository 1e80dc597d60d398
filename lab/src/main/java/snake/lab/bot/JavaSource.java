package snake.lab.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import snake.engine.Pilot;
import snake.store.TextFile;

/** Compiles one Java file in memory, and finds the pilot in it. */
final class JavaSource {
    private JavaSource() {}

    static CompiledBot compile(Path file, boolean isolated) throws IOException {
        String text = TextFile.read(file);
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new IOException("cannot compile " + file + ": this Java has no compiler. Run the game with a JDK");
        }
        Map<String, byte[]> classes = new TreeMap<>();
        StringWriter errors = new StringWriter();
        List<String> options = List.of(
                "-g",
                "-proc:none",
                "-nowarn",
                "-Xmaxerrs",
                "10",
                "-sourcepath",
                "",
                "-classpath",
                System.getProperty("java.class.path"));
        try (JavaFileManager files = inMemory(compiler.getStandardFileManager(null, null, UTF_8), classes)) {
            if (!compiler.getTask(errors, files, null, options, null, List.of(source(file, text)))
                    .call()) {
                throw new IOException(
                        file + " does not compile:\n" + errors.toString().strip());
            }
        }
        return inspect(file, classes, isolated);
    }

    private static JavaFileObject source(Path file, String text) {
        return new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return text;
            }

            @Override
            public String getName() {
                return file.toString();
            }

            /** A copy of a bot under another file name should just run. */
            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
    }

    private static JavaFileManager inMemory(JavaFileManager standard, Map<String, byte[]> classes) {
        return new ForwardingJavaFileManager<>(standard) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }

    /** Of several pilots, it takes the public one. */
    private static CompiledBot inspect(Path file, Map<String, byte[]> classes, boolean isolated) throws IOException {
        ClassLoader loader = new BotClasses(classes);
        List<Class<? extends Pilot>> pilots = new ArrayList<>();
        List<Class<?>> types = new ArrayList<>();
        try {
            classes.replaceAll((name, compiled) -> Rewriter.rewrite(compiled));
            for (String name : classes.keySet()) {
                Class<?> type = loader.loadClass(name);
                types.add(type);
                if (Pilot.class.isAssignableFrom(type)
                        && !Modifier.isAbstract(type.getModifiers())
                        && !name.contains("$")) {
                    pilots.add(type.asSubclass(Pilot.class));
                }
            }
            if (pilots.size() > 1) {
                pilots.removeIf(type -> !Modifier.isPublic(type.getModifiers()));
            }
            if (pilots.size() != 1) {
                throw new IOException(file + " needs one public class that implements snake.engine.Pilot");
            }
            Constructor<? extends Pilot> constructor = pilots.get(0).getDeclaredConstructor();
            return new CompiledBot(classes, types, constructor.getName(), isolated);
        } catch (NoSuchMethodException missing) {
            throw new IOException(file + ": the pilot needs a constructor with no parameters", missing);
        } catch (ClassNotFoundException | LinkageError | IllegalArgumentException unloadable) {
            throw new IOException(file + " cannot be loaded: " + unloadable, unloadable);
        }
    }
}
