// The writer is never flushed, so nothing is printed.
import java.io.PrintWriter;

public class Unflushed {
    public static void main(String[] args) {
        new PrintWriter(System.out).println("4 5 8 9");
    }
}
