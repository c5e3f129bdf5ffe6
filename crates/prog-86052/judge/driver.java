import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

/** Calls {@code solution} as the judge does. Usage: java JudgeDriver INPUT ANSWER */
class JudgeDriver {
    public static void main(String[] arguments) throws Exception {
        String input = new String(Files.readAllBytes(Paths.get(arguments[0])));
        String[] grid = input.replaceAll("[^SLR]+", " ").trim().split(" ");

        int[] answer = new Solution().solution(grid);
        Files.write(Paths.get(arguments[1]), Arrays.toString(answer).getBytes());
    }
}
