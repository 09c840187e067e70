import java.util.Scanner;

public class Table {
    public static void main(String[] words) {
        long n = new Scanner(System.in).nextLong();
        System.out.println(2 * (n - Long.highestOneBit(n)) + 1);
    }
}
