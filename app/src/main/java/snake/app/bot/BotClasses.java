package snake.app.bot;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Loads a bot's classes on the {@link Leash}. That guards against mistakes, not against malice. */
final class BotClasses extends ClassLoader {
    static final String NAME = "bot";

    private static final String LEASH = Type.getInternalName(Leash.class);

    private final Map<String, byte[]> classes;

    BotClasses(Map<String, byte[]> classes) {
        super(NAME, BotClasses.class.getClassLoader());
        this.classes = classes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] compiled = classes.get(name);
        if (compiled == null) {
            throw new ClassNotFoundException(name);
        }
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor leasher = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String method, String type, String signature, String[] exceptions) {
                return new Leashed(super.visitMethod(access, method, type, signature, exceptions));
            }
        };
        new ClassReader(compiled).accept(leasher, 0);
        byte[] leashed = writer.toByteArray();
        return defineClass(name, leashed, 0, leashed.length);
    }

    /** Checks on entry and before each backward jump, and replaces the calls that would end the JVM. */
    private static final class Leashed extends MethodVisitor {
        private final Set<Label> passed = new HashSet<>();

        Leashed(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        private void check() {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, LEASH, "check", "()V", false);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            check();
        }

        @Override
        public void visitLabel(Label label) {
            passed.add(label);
            super.visitLabel(label);
        }

        @Override
        public void visitJumpInsn(int opcode, Label label) {
            if (passed.contains(label)) {
                check();
            }
            super.visitJumpInsn(opcode, label);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean onInterface) {
            boolean ends = name.equals("exit") || name.equals("halt");
            if (ends && owner.equals("java/lang/System")) {
                super.visitMethodInsn(Opcodes.INVOKESTATIC, LEASH, "exit", "(I)V", false);
            } else if (ends && owner.equals("java/lang/Runtime")) {
                super.visitMethodInsn(Opcodes.INVOKESTATIC, LEASH, "exit", "(Ljava/lang/Runtime;I)V", false);
            } else {
                super.visitMethodInsn(opcode, owner, name, type, onInterface);
            }
        }
    }
}
