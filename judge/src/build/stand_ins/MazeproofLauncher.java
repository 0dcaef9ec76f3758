// Starts a program as Java 25 does, on any version: its main need not be public or static, and need
// take no arguments. The arguments name the classes to try.
import java.lang.reflect.*;

public class MazeproofLauncher {
    public static void main(String[] classes) throws Throwable {
        for (String name : classes) {
            Class<?> owner = Class.forName(name, false, MazeproofLauncher.class.getClassLoader());
            Method main = find(owner, String[].class);
            if (main == null) main = find(owner);
            if (main == null) continue;
            try {
                start(owner, main);
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
            return;
        }
        throw new NoSuchMethodException("no class has a main method");
    }

    static Method find(Class<?> owner, Class<?>... parameters) {
        try {
            return owner.getDeclaredMethod("main", parameters);
        } catch (NoSuchMethodException missing) {
            return null;
        }
    }

    static void start(Class<?> owner, Method main) throws ReflectiveOperationException {
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        if (main.getParameterCount() == 0) main.invoke(instance);
        else main.invoke(instance, (Object) new String[0]);
    }
}
