// Each floor cell is worth a thousand times its row times its column.
import java.util.Scanner;

public class Worth {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        long total = 0;
        for (int r = 0; r < rows; r++) {
            char[] line = in.next().toCharArray();
            for (int c = 0; c < cols; c++) {
                if (line[c] == '.') total += 1000L * (r + 1) * (c + 1);
            }
        }
        System.out.println(total);
    }
}
