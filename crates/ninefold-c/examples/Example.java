// The library from the JVM, through JNA.

import com.sun.jna.IntegerType;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.util.Map;

public class Example {
    public static class Size extends IntegerType {
        public Size() { this(0); }
        public Size(long value) { super(Native.SIZE_T_SIZE, value, true); }
    }

    public interface Ninefold extends Library {
        int ninefold_solve(byte[] puzzle, byte[] solution);
        int ninefold_solve_batch(byte[] puzzles, Size count, byte[] solutions, byte[] counts);
        // A Pointer and not a String, so that it can be freed.
        Pointer ninefold_call(String request);
        void ninefold_free(Pointer reply);
    }

    static final Ninefold NINEFOLD =
        Native.load("ninefold", Ninefold.class, Map.of(Library.OPTION_STRING_ENCODING, "UTF-8"));

    static String call(String request) {
        Pointer reply = NINEFOLD.ninefold_call(request);
        try {
            return reply.getString(0, "UTF-8");
        } finally {
            NINEFOLD.ninefold_free(reply);
        }
    }

    public static void main(String[] arguments) {
        String line = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
        byte[] puzzle = new byte[81], solution = new byte[81], counts = new byte[1];
        for (int cell = 0; cell < 81; cell++) puzzle[cell] = (byte) (line.charAt(cell) - '0');

        String hint = call("{\"call\": \"hint\", \"puzzle\": \"" + line + "\", \"timeout\": 5}");
        boolean isRight = hint.contains("r1c6 is 8")
            && NINEFOLD.ninefold_solve(puzzle, solution) == 1 && solution[5] == 8
            && NINEFOLD.ninefold_solve_batch(puzzle, new Size(1), solution, counts) == 0 && counts[0] == 1;
        if (!isRight) throw new AssertionError(hint);
        System.out.println("ok");
    }
}
